// Configures and parses the reports of AddressSanitizer and UndefinedBehaviorSanitizer.
#pragma once

#include <algorithm>
#include <cstdlib>
#include <optional>
#include <string>
#include <string_view>

#include "process/environment.hpp"
#include "process/file_system.hpp"
#include "text/strings.hpp"

namespace pots {

// By default, UBSan continues after an error, and gives only the library's line for one in a
// vector. ASan fails on a leak, which judges allow, quarantines 256 MB of freed memory, and gives
// no line for an abort, which is how GCC's vector reports an invalid index.
inline void set_sanitizer_options() {
  const auto prepend_options = [](const char* name, const std::string& defaults) {
    const char* const user_options = std::getenv(name);  // a later option overrides an earlier one
    set_environment_variable(name,
                             user_options != nullptr ? defaults + ":" + user_options : defaults);
  };
  prepend_options("UBSAN_OPTIONS", "halt_on_error=1:print_stacktrace=1");
  prepend_options("ASAN_OPTIONS", "detect_leaks=0:quarantine_size_mb=1:handle_abort=1");
}

struct SanitizerReport {
  std::string preceding_stderr;  // the solution's own stderr
  std::string message;           // such as "heap-buffer-overflow"
  std::string user_location;     // such as "mine.cpp:9", or empty
};

// Text that ends in FILE:LINE or FILE:LINE:COLUMN.
struct SourceLocation {
  std::string prefix;
  std::string user_location;  // FILE:LINE, if that file is the user's own
};

// FILE has no delimiter: it may contain spaces, and follow a function name or an unterminated line.
// So it is the longest suffix that names a file, or else the last token.
inline std::optional<SourceLocation> parse_trailing_location(const std::string& text) {
  constexpr std::size_t max_path_size = 4096;
  const std::size_t colon = text.find(':', text.find_last_not_of("0123456789:") + 1);
  if (colon == std::string::npos || text.ends_with(':')) return std::nullopt;
  const std::string line = text.substr(colon, text.find(':', colon + 1) - colon);
  for (std::size_t start = colon - std::min(colon, max_path_size); start < colon; ++start) {
    const std::string file = text.substr(start, colon - start);
    const bool follows_separator = start > 0 && text[start - 1] == '/';
    if (follows_separator || !is_file(file)) continue;
    // Of the libraries' sources, only the headers usually exist on this machine.
    const bool is_user_file = !file.contains("/include/") && !file.contains("/src/debug/");
    return SourceLocation{text.substr(0, start), is_user_file ? file + line : ""};
  }
  return SourceLocation{text.substr(0, text.rfind(' ') + 1), ""};
}

// The header line of a report has one of these forms:
//   mine.cpp:9:5: runtime error: MESSAGE
//   ==12==ERROR: AddressSanitizer: MESSAGE on address ...
inline std::optional<SanitizerReport> parse_report_header(const std::string& line) {
  constexpr std::string_view ubsan = ": runtime error: ";
  if (const std::size_t colon = line.find(ubsan); colon != std::string::npos) {
    if (const std::optional<SourceLocation> location =
            parse_trailing_location(line.substr(0, colon))) {
      return SanitizerReport{location->prefix, line.substr(colon + ubsan.size()),
                             location->user_location};
    }
  }
  constexpr std::string_view asan = "Sanitizer: ";
  const std::size_t name = line.find(asan, line.find("==ERROR: "));
  if (name == std::string::npos) return std::nullopt;
  const std::string message = line.substr(name + asan.size());
  return SanitizerReport{"", message.substr(0, message.find(" on ")), ""};
}

// A sanitizer prints these before the header line, without starting a new line.
inline std::string strip_preamble(std::string text) {
  const std::string suffixes[] = {std::string(65, '=') + "\n", "AddressSanitizer:DEADLYSIGNAL\n",
                                  "UndefinedBehaviorSanitizer:DEADLYSIGNAL\n"};
  for (const std::string& suffix : suffixes) {
    if (text.ends_with(suffix)) text.resize(text.size() - suffix.size());
  }
  return text.substr(0, text.find_last_not_of(" \n") + 1);
}

// Returns the first report in `stderr_text`.
inline std::optional<SanitizerReport> find_sanitizer_report(const std::string& stderr_text) {
  std::optional<SanitizerReport> report;
  std::string preceding;
  for (const std::string& line : split_lines(stderr_text)) {
    if (!report) {
      report = parse_report_header(line);
      preceding += report ? report->preceding_stderr : line + "\n";
    } else if (report->user_location.empty() && line.starts_with("    #")) {  // a stack frame
      report->user_location =
          parse_trailing_location(line).value_or(SourceLocation()).user_location;
    }
  }
  if (report) report->preceding_stderr = strip_preamble(preceding);
  return report;
}

}  // namespace pots
