#include "support/report_matchers.hpp"

#include <algorithm>

namespace support {

testing::AssertionResult matches_report(const ShellResult& result, int exit_code,
                                        const std::string& pattern) {
  if (result.exit_code == exit_code && result.stderr_text.empty() &&
      matches_regex(result.stdout_text, pattern)) {
    return testing::AssertionSuccess();
  }
  return testing::AssertionFailure() << result;
}

Terms find_terms(const std::string& hint) {
  std::string line = hint;
  std::ranges::replace(line, '\n', ' ');
  Terms terms;
  for (const char* key_term :
       {term::standard_streams, term::freopen, term::search, term::eof, term::array, term::size,
        term::time_limit, term::memory_limit, term::source_file, term::exit_code, term::int_main,
        term::return_0, term::extra_output, term::second_answer, term::uninitialized}) {
    if (line.contains(key_term)) terms.insert(key_term);
  }
  return terms.empty() && !hint.empty() ? Terms{hint} : terms;
}

Terms find_hint_terms(const ShellResult& report) {
  const std::string& text = report.stdout_text;
  const std::size_t start = text.find("\nHint: ");
  if (start == std::string::npos) return {};
  return find_terms(text.substr(start, text.rfind("\nReproduce with:") - start));
}

}  // namespace support
