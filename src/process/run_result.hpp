// The result of one run of a command as plain data, and the limits on a run.
#pragma once

#include <chrono>
#include <cstdint>
#include <string>
#include <system_error>
#include <utility>
#include <vector>

#include "process/output_buffer.hpp"

namespace pots {

using Command = std::vector<std::string>;  // a program and its arguments
using Duration = std::chrono::microseconds;
using Kilobytes = std::int64_t;  // of 1024 bytes

constexpr std::size_t max_input_bytes = 512;       // any pipe buffers this much without a reader
constexpr std::size_t max_output_bytes = 1 << 20;  // the judge's longest answer is under 2 KB
constexpr std::chrono::milliseconds poll_interval(10);

// The defaults are POJ's.
struct Limits {
  Duration cpu_time = std::chrono::milliseconds(1000);
  Kilobytes memory = 65536;
  Duration wall_time = 10 * cpu_time;  // for a process that blocks
  Kilobytes min_stack = 0;             // on POSIX, a lower inherited stack limit is raised to this
};

struct ResourceUsage {
  Duration cpu_time{};          // the sum over all processes
  Kilobytes max_rss = 0;        // the measured peak of the largest process
  Kilobytes max_rss_bound = 0;  // a peak of up to this size may not have been measured
};

struct RunResult {
  OutputBuffer stdout_buffer{max_output_bytes};
  OutputBuffer stderr_buffer{OutputBuffer::edge_bytes};
  bool is_input_unread = false;  // every byte of it
  bool was_killed = false;       // at a limit
  int exit_code = 0;
  std::string crash_cause;  // such as "signal SIGSEGV", or empty after a normal exit
  ResourceUsage usage;
  Duration wall_time{};
};

inline bool has_succeeded(const RunResult& run) {
  return !run.was_killed && run.crash_cause.empty() && run.exit_code == 0;
}

// The OS could not execute the program. A program that started and then failed has a RunResult.
struct SpawnError : std::system_error {
  SpawnError(std::string name, std::error_code reason)
      : system_error(reason), program(std::move(name)) {}

  std::string program;
};

enum class ExceededLimit { none, cpu_time, wall_time, memory, output };

// Returns the first in the order of ExceededLimit. `run` may still be in progress.
inline ExceededLimit find_exceeded_limit(const RunResult& run, const Limits& limits) {
  if (run.usage.cpu_time > limits.cpu_time) return ExceededLimit::cpu_time;
  if (run.wall_time > limits.wall_time) return ExceededLimit::wall_time;
  if (run.usage.max_rss > limits.memory) return ExceededLimit::memory;
  if (run.stdout_buffer.size() > max_output_bytes) return ExceededLimit::output;
  return ExceededLimit::none;
}

}  // namespace pots
