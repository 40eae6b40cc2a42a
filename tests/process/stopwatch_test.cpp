#include "process/runner.hpp"

#include <gtest/gtest.h>

namespace pots {
namespace {

using namespace std::chrono_literals;

const Stopwatch::Clock::time_point start;

TEST(Stopwatch, CountsOnlyCompletePollIntervals) {
  Stopwatch stopwatch(start);
  EXPECT_EQ(stopwatch.poll_elapsed_time(start + 9ms), 0ms);
  EXPECT_EQ(stopwatch.poll_elapsed_time(start + 12ms), 12ms);
  EXPECT_EQ(stopwatch.poll_elapsed_time(start + 42ms), 30ms);
}

TEST(Stopwatch, ExcludesSuspendedTime) {
  Stopwatch stopwatch(start);
  EXPECT_EQ(stopwatch.poll_elapsed_time(start + 1h), 100ms);
  EXPECT_EQ(stopwatch.poll_elapsed_time(start + 1h + 10ms), 10ms);
}

}  // namespace
}  // namespace pots
