// Assertions on the report and the exit code of pots-stress.
#pragma once

#include <gtest/gtest.h>

#include <regex>
#include <string>

#include "support/support.hpp"

namespace support {

inline testing::AssertionResult matches_report(const ShellResult& result, int exit_code,
                                               const std::string& pattern) {
  if (result.exit_code == exit_code && result.stderr_text.empty() &&
      std::regex_search(result.stdout_text, std::regex(pattern))) {
    return testing::AssertionSuccess();
  }
  return testing::AssertionFailure() << result;
}

inline testing::AssertionResult is_accepted(const ShellResult& result) {
  return matches_report(result, 0, "^Accepted on all 505 tests\n");
}

}  // namespace support
