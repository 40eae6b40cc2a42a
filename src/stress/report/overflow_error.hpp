// Recognizes, by exact name, the errors that an infinite search ends in: an array, the stack or the
// heap overflows, or an empty queue is popped.
#pragma once

#include <algorithm>
#include <string>
#include <string_view>

#include "stress/grading/sanitizer.hpp"
#include "text/strings.hpp"

namespace pots {

constexpr std::string_view overflow_names[] = {
    // AddressSanitizer. Its SEGV is missing, as a null pointer gives that too.
    "dynamic-stack-buffer-overflow", "global-buffer-overflow", "heap-buffer-overflow",
    "stack-buffer-overflow", "stack-overflow",
    // C++
    "std::bad_alloc", "std::out_of_range",
    // Python
    "IndexError", "MemoryError", "RecursionError", "_queue.Empty", "queue.Empty",
    // Java
    "java.lang.ArrayIndexOutOfBoundsException", "java.lang.IndexOutOfBoundsException",
    "java.lang.OutOfMemoryError", "java.lang.StackOverflowError"};

// libstdc++'s assertions, which have no names.
constexpr std::string_view overflow_assertions[] = {"Assertion '__n < this->size()' failed.",
                                                    "Assertion '!this->empty()' failed."};

// The name in a line that reports an uncaught exception of C++, Java or Python.
inline std::string_view parse_exception_name(std::string_view line) {
  for (const std::string_view prefix :
       {"terminate called after throwing an instance of '", "Exception in thread \"main\" "}) {
    if (line.starts_with(prefix)) line.remove_prefix(prefix.size());
  }
  return line.substr(0, std::min(line.find(": "), line.find('\'')));
}

// A negative index is out of bounds for another reason.
inline bool reports_overflow(const std::string& stderr_text) {
  return std::ranges::any_of(split_lines(stderr_text), [](const std::string& line) {
    if (std::ranges::contains(overflow_names, parse_exception_name(line)))
      return !line.contains("Index -");
    return std::ranges::any_of(overflow_assertions,
                               [&](auto text) { return line.ends_with(text); });
  });
}

inline bool reports_overflow(const SanitizerReport& report) {
  const std::string& message = report.message;
  if (message == "ABRT") return reports_overflow(report.preceding_stderr);  // the library's message
  // UndefinedBehaviorSanitizer prints sentences instead of names.
  if (message.starts_with("index ")) return !message.starts_with("index -");
  return message.contains(" with insufficient space for an object ") ||
         std::ranges::contains(overflow_names, message);
}

}  // namespace pots
