// Runs a command under limits: one monitor loop, over the ProcessTree class of this OS.
#pragma once

#include <algorithm>
#include <cassert>
#include <chrono>
#include <string_view>

#include "process/interrupt.hpp"
#include "process/run_result.hpp"

#ifdef _WIN32
#include "process/process_tree_windows.hpp"
#else
#include "process/process_tree_posix.hpp"
#endif

namespace pots {

// Measures the wall time of a run, in steps of at least one poll interval.
class Stopwatch {
 public:
  using Clock = std::chrono::steady_clock;

  explicit Stopwatch(Clock::time_point start = Clock::now()) : last_poll_(start) {}

  // Returns the time since its last nonzero result, or 0 until poll_interval has elapsed.
  Duration poll_elapsed_time(Clock::time_point now = Clock::now()) {
    const Duration elapsed = std::chrono::duration_cast<Duration>(now - last_poll_);
    if (elapsed < poll_interval) return {};
    last_poll_ = now;
    // A long interval means that this process was suspended, as by Ctrl-Z, so it is capped.
    return std::min<Duration>(elapsed, 10 * poll_interval);
  }

 private:
  Clock::time_point last_poll_;
};

inline void read_output(const StandardPipes& pipes, RunResult& result) {
  drain_pipe(pipes.stdout_pipe, result.stdout_buffer);
  drain_pipe(pipes.stderr_pipe, result.stderr_buffer);
}

// Runs `command` on `input` until it exits or exceeds a limit, in `directory` unless that is "".
// No descendant outlives this call. Throws SpawnError, InterruptException or std::system_error.
inline RunResult run_command(const Command& command, std::string_view input, const Limits& limits,
                             const std::string& directory = "") {
  assert(!command.empty() && input.size() <= max_input_bytes);
  RunResult result;
  ProcessTree tree(command, input, limits, directory);
  Stopwatch stopwatch;
  // EOF on stdout cannot end this loop, as a descendant may keep the pipe open.
  while (!tree.has_root_exited()) {
    throw_if_interrupted();
    if (const Duration elapsed = stopwatch.poll_elapsed_time(); elapsed > Duration::zero()) {
      result.wall_time += elapsed;
      tree.update_usage(result.usage);
    }
    if (find_exceeded_limit(result, limits) != ExceededLimit::none) {
      result.was_killed = true;
      break;
    }
    tree.wait_for_event();
    read_output(tree.pipes(), result);
  }
  tree.kill_all(result);
  throw_if_interrupted();
  read_output(tree.pipes(), result);
  result.is_input_unread = tree.pipes().count_unread_input() == input.size();
  return result;
}

}  // namespace pots
