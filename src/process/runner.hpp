// Runs a command under limits: one monitor loop, over the ProcessTree class of this OS.
#pragma once

#include <cassert>
#include <string_view>

#include "process/interrupt.hpp"
#include "process/run_result.hpp"
#include "process/stopwatch.hpp"

#ifdef _WIN32
#include "process/process_tree_windows.hpp"
#else
#include "process/process_tree_posix.hpp"
#endif

namespace pots {

// Runs `command` on `input` until it exits or exceeds a limit. None of its descendants outlives
// this call. Throws SpawnError, InterruptException or std::system_error.
inline RunResult run_command(const Command& command, std::string_view input, const Limits& limits) {
  assert(!command.empty() && input.size() <= max_input_bytes);
  RunResult result;
  ProcessTree tree(command, input, limits);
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
    tree.pipes().read_output(result);
  }
  tree.kill_all(result);
  throw_if_interrupted();
  tree.pipes().read_output(result);
  result.is_input_unread = tree.pipes().count_unread_input() == input.size();
  return result;
}

}  // namespace pots
