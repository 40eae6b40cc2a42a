#include "process/stopwatch.hpp"

#include <gtest/gtest.h>

namespace pots {
namespace {

using namespace std::chrono_literals;

const Stopwatch::Clock::time_point start;

TEST(Stopwatch, CountsOnlyCompletePollIntervals) {
  Stopwatch stopwatch(start);
  EXPECT_EQ(stopwatch.take_lap(start + 9ms), 0ms);
  EXPECT_EQ(stopwatch.take_lap(start + 12ms), 12ms);
  EXPECT_EQ(stopwatch.take_lap(start + 42ms), 30ms);
}

TEST(Stopwatch, ExcludesSuspendedTime) {
  Stopwatch stopwatch(start);
  EXPECT_EQ(stopwatch.take_lap(start + 1h), 100ms);
  EXPECT_EQ(stopwatch.take_lap(start + 1h + 10ms), 10ms);
}

}  // namespace
}  // namespace pots
