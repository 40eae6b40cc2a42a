// Assertions on the report and the exit code of pots-stress.
#pragma once

#include <gtest/gtest.h>

#include <set>
#include <string>

#include "support/support.hpp"

namespace support {

inline const std::string test_count = "160";

testing::AssertionResult matches_report(const ShellResult& result, int exit_code,
                                        const std::string& pattern);

inline testing::AssertionResult is_accepted(const ShellResult& result) {
  return matches_report(result, 0, "^Accepted on all " + test_count + " tests\n");
}

// The key term of each hint, or of each part of one.
namespace term {
constexpr const char* standard_streams = "on stdin";
constexpr const char* freopen = "freopen";
constexpr const char* search = "marks each state";
constexpr const char* eof = "EOF";
constexpr const char* array = "array";
constexpr const char* size = "depends on size";
constexpr const char* time_limit = "--time-limit";
constexpr const char* memory_limit = "--memory-limit";
constexpr const char* source_file = "source file";
constexpr const char* exit_code = "Most judges";
constexpr const char* int_main = "int main";
constexpr const char* return_0 = "return 0";
constexpr const char* extra_output = "Print only";
constexpr const char* second_answer = "second answer";
constexpr const char* uninitialized = "uninitialized";
}  // namespace term

using Terms = std::set<std::string>;

// A hint without any key term is returned whole, so that it cannot pass as no hint.
Terms find_terms(const std::string& hint);
Terms find_hint_terms(const ShellResult& report);

}  // namespace support
