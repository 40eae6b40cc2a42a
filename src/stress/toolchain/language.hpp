// The languages whose source files pots-stress builds and runs.
#pragma once

#include <algorithm>
#include <string>
#include <string_view>
#include <vector>

#include "process/encoding.hpp"
#include "process/run_result.hpp"
#include "text/strings.hpp"

namespace pots {

// In both structs, each list is separated by spaces.
struct Dialect {
  std::string_view options{};
  std::string_view headers{};  // included before the source file
};

struct Language {
  std::string_view extensions;         // in lowercase
  std::string_view compile_command{};  // expand_command replaces the placeholders in braces
  std::string_view run_command;
  std::vector<Dialect> dialects = {Dialect()};  // tried in this order
  std::string_view empty_program{};             // to test the toolchain
  std::string_view copy_name{};                 // if set, the tools read a copy with this name
  std::string_view main_class{};                // if set, the compiler must create it
  Kilobytes jvm_memory =
      0;  // if set, the memory limit is on the heap, and the RSS may be this much more
  bool is_native = false;  // if set, it has a judge build and a diagnostic build
};

inline const Language languages[] = {
    {.extensions = ".c",
     .compile_command = "gcc {options} -DONLINE_JUDGE -x c {source} -o {executable} -lm",
     .run_command = "{executable}",
     .dialects = {{}, {"-std=gnu99 -fpermissive -fgnu89-inline"}},
     .empty_program = "int main(void) { return 0; }\n",
     .is_native = true},
    // Old C++ headers included these four indirectly. They come last, as string.h declares index.
    {.extensions = ".cpp .cc .cxx .c++",
     .compile_command = "g++ {options} -DONLINE_JUDGE -x c++ {source} -o {executable}",
     .run_command = "{executable}",
     .dialects = {{}, {"-std=gnu++98"}, {"-std=gnu++98", "stdio.h string.h stdlib.h limits.h"}},
     .empty_program = "int main() {}\n",
     .is_native = true},
    // Any bytes are valid ISO-8859-1, so a comment compiles in GBK and in UTF-8.
    // The performance counters would add 6% to a short run.
    {.extensions = ".java",
     .compile_command = "javac -encoding ISO-8859-1 {options} -cp {classes} -d {classes} {source}",
     .run_command = "java {max_heap} -XX:+UseSerialGC -XX:-UsePerfData -DONLINE_JUDGE=true "
                    "-cp {classes} Main",
     .dialects = {{}, {"-encoding UTF-8"}},
     .empty_program = "class Main { public static void main(String[] arguments) {} }\n",
     .copy_name = "Main.java",
     .main_class = "Main",
     .jvm_memory = 131'072},
    // The copy has no neighbouring files that the script could find through __file__.
    {.extensions = ".py", .run_command = "{python} -I {source}", .copy_name = "main.py"},
};

inline std::string get_extension(const std::string& path) {
  return to_lowercase(encode_path(decode_path(path).extension()));
}

// Returns null for an unknown extension.
inline const Language* find_language(const std::string& path) {
  for (const Language& language : languages) {
    if (std::ranges::contains(split_text(language.extensions, ' '), get_extension(path)))
      return &language;
  }
  return nullptr;
}

}  // namespace pots
