// Measures the wall time of a run, in steps of at least one poll interval.
#pragma once

#include <algorithm>
#include <chrono>

#include "process/run_result.hpp"

namespace pots {

constexpr std::chrono::milliseconds poll_interval(10);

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

}  // namespace pots
