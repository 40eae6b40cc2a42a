#include "stress/options.hpp"

#include <gtest/gtest.h>

namespace pots {
namespace {

using namespace std::chrono_literals;

Options parse_after_name(Command arguments) {
  arguments.insert(arguments.begin(), "pots-stress");
  return parse_options(arguments);
}

std::string get_usage_error(const std::vector<std::string>& arguments) {
  try {
    parse_after_name(arguments);
  } catch (const UsageError& error) {
    return error.what();
  }
  return "";
}

TEST(Options, DefaultToPojLimits) {
  const Limits limits = parse_after_name({"./mine"}).limits;
  EXPECT_EQ(limits.cpu_time, 1000ms);
  EXPECT_EQ(limits.wall_time, 10s);
  EXPECT_EQ(limits.memory, 65536);
}

TEST(Options, EndAtCommand) {
  const Options options = parse_after_name(
      {"--time-limit", "2000", "--memory-limit=2048", "java", "--help", "-Xss64m"});
  EXPECT_EQ(options.limits.cpu_time, 2000ms);
  EXPECT_EQ(options.limits.memory, 2048);
  EXPECT_FALSE(options.shows_help);
  EXPECT_EQ(options.operands, (Command{"java", "--help", "-Xss64m"}));
}

TEST(Options, RejectInvalidLimits) {
  const std::string prefix = "--time-limit must be an integer from 1 to 99999999 ms, found ";
  for (const std::string value : {"0", "-1", "1.5", "2s", "./mine", "100000000", "4294967297"}) {
    EXPECT_EQ(get_usage_error({"--time-limit", value, "./mine"}),
              prefix + quote_text(value) + "; try --help");
  }
  EXPECT_EQ(get_usage_error({"--time-limit"}), prefix + "nothing; try --help");
  EXPECT_EQ(
      get_usage_error({"--memory-limit", "64M", "./mine"}),
      R"(--memory-limit must be an integer from 2048 to 99999999 KB, found "64M"; try --help)");
}

TEST(Options, RejectUnenforceableMemoryLimit) {
  for (const std::string value : {"256", "2047"}) {
    EXPECT_EQ(get_usage_error({"--memory-limit", value, "./mine"}),
              "--memory-limit must be an integer from 2048 to 99999999 KB, found " +
                  quote_text(value) + "; try --help");
  }
}

TEST(Options, RequireCommand) {
  const std::string message =
      "expected a source file, or the command that runs your solution; try --help";
  EXPECT_EQ(get_usage_error({}), message);
  EXPECT_EQ(get_usage_error({""}), message);
  EXPECT_EQ(get_usage_error({"--time-limit", "5"}), message);
  EXPECT_TRUE(get_usage_error({"-x", "./mine"}).contains(quote_text("-x")));
}

}  // namespace
}  // namespace pots
