#include "process/command_line.hpp"

#include <gtest/gtest.h>

#include "support/support.hpp"

namespace pots {
namespace {

TEST(CommandLine, PosixQuotingRoundTrips) {
  for (const std::string argument : {"plain", "-x=a,b", "", "a b", "it's", "$x *", "\\\"", "\u6C34",
                                     "a\n'b\\", "\x1B[2J", "\xC2\x9B"}) {
    EXPECT_EQ(
        support::run_shell("bash", "printf '<%s>' " + quote_posix_argument(argument)).stdout_text,
        "<" + argument + ">");
  }
}

TEST(CommandLine, EscapesOnlyControlCharacters) {
  EXPECT_EQ(
      join_arguments({"./a", "\x1B[2J", "\x9B", "\xC2\x9B", "\u6C34\u58F6"}, quote_posix_argument),
      "./a $'\\x1B[2J' $'\\x9B' $'\\xC2\\x9B' '\u6C34\u58F6'");
}

TEST(CommandLine, WindowsDoublesBackslashesBeforeQuote) {
  EXPECT_EQ(quote_windows_argument(R"(C:\a\mine.exe)"), R"(C:\a\mine.exe)");
  EXPECT_EQ(quote_windows_argument(""), R"("")");
  EXPECT_EQ(quote_windows_argument(R"(a b\c\)"), R"("a b\c\\")");
  EXPECT_EQ(quote_windows_argument(R"(say "a\")"), R"("say \"a\\\"")");
}

}  // namespace
}  // namespace pots
