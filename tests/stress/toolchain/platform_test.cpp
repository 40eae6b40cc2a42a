#include "stress/toolchain/platform.hpp"

#include <gtest/gtest.h>

namespace pots {
namespace {

TEST(Platform, CmdUsesBackslashesOnlyInProgramPath) {
  EXPECT_EQ(format_command({"./mine", "a/b"}, windows_platform), R"(.\mine a/b)");
  EXPECT_EQ(format_command({"./mine", "a/b"}, posix_platform), "./mine a/b");
}

TEST(Platform, CmdQuotesMetacharacters) {
  for (const std::string program : {"my pots", "mine(1).exe", "a,b", "a;b", "a=b", "a&b"}) {
    EXPECT_EQ(format_command({program}, windows_platform), '"' + program + '"');
  }
}

}  // namespace
}  // namespace pots
