#include "text/arguments.hpp"

#include <gtest/gtest.h>

namespace pots {
namespace {

Arguments parse_list(const std::vector<const char*>& argv) { return parse_arguments(argv); }

TEST(Arguments, AcceptsOptionsAnywhere) {
  const Arguments arguments = parse_list({"3", "--trace", "5"});
  EXPECT_TRUE(arguments.shows_trace);
  EXPECT_FALSE(arguments.shows_help);
  EXPECT_EQ(arguments.operands, (std::vector<std::string>{"3", "5"}));
}

TEST(Arguments, TreatsDashAndNegativeNumbersAsOperands) {
  EXPECT_EQ(parse_list({"-", "-3", "-.5", ""}).operands.size(), 4U);
}

TEST(Arguments, HelpOverridesVersion) {
  for (const Arguments& arguments :
       {parse_list({"--help", "--version"}), parse_list({"--version", "--help"})}) {
    EXPECT_TRUE(arguments.shows_help);
    EXPECT_FALSE(arguments.shows_version);
  }
}

TEST(Arguments, RejectsUnknownOptions) {
  for (const char* option : {"-t", "--tra", "--trace=1", "-x1"}) {
    EXPECT_THROW(parse_list({option}), UsageError) << option;
  }
}

}  // namespace
}  // namespace pots
