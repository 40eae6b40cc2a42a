// The languages whose source files pots-stress builds and runs.
#pragma once

#include <algorithm>
#include <cassert>
#include <filesystem>
#include <ranges>
#include <string>
#include <string_view>

#include "process/encoding.hpp"
#include "stress/platform.hpp"
#include "text/token.hpp"

namespace pots {

// Each list is separated by spaces. expand_command replaces the placeholders in braces.
struct Language {
  std::string_view extensions;  // in lowercase
  std::string_view compile_command{};
  std::string_view run_command;
  std::string_view empty_program{};     // to test the toolchain
  std::string_view fallback_options{};  // tried if the defaults do not compile
  std::string_view fallback_note{};
  std::string_view required_name{};  // if set, {output} is a directory with a copy under this name
  bool is_native = false;            // if set, it has a judge build and a diagnostic build
};

// The headers of POJ's compilers include stdio.h, string.h and stdlib.h indirectly.
constexpr Language languages[] = {
    {.extensions = ".c",
     .compile_command = "gcc {options} -DONLINE_JUDGE -x c {source} -o {output} -lm",
     .run_command = "{output}",
     .empty_program = "int main(void) { return 0; }\n",
     .fallback_options = "-std=gnu89 -include stdio.h -include string.h -include stdlib.h",
     .fallback_note = "Built as on POJ, with -std=gnu89, as the default dialect does not compile.",
     .is_native = true},
    {.extensions = ".cpp .cc .cxx .c++",
     .compile_command = "g++ {options} -DONLINE_JUDGE -x c++ {source} -o {output}",
     .run_command = "{output}",
     .empty_program = "int main() {}\n",
     .fallback_options = "-std=gnu++98 -include stdio.h -include string.h -include stdlib.h",
     .fallback_note =
         "Built as on POJ, with -std=gnu++98, as the default dialect does not compile.",
     .is_native = true},
    // Any bytes are valid ISO-8859-1, so a comment compiles in GBK and in UTF-8.
    {.extensions = ".java",
     .compile_command = "javac -encoding ISO-8859-1 {options} -cp {output} {source}",
     .run_command = "java -cp {output} Main",
     .empty_program = "class Main { public static void main(String[] arguments) {} }\n",
     .fallback_options = "-encoding UTF-8",
     .fallback_note = "Built with -encoding UTF-8, as the code outside its comments is not ASCII.",
     .required_name = "Main.java"},
    {.extensions = ".py", .run_command = "{python} {source}"},
};

inline Command split_arguments(std::string_view list) {
  Command arguments;
  for (const auto argument : std::views::split(list, ' ')) {
    if (!argument.empty()) arguments.emplace_back(std::string_view(argument));
  }
  return arguments;
}

inline std::string get_extension(const std::string& path) {
  return to_lowercase(encode_path(decode_path(path).extension()));
}

// Returns null for an unknown extension.
inline const Language* find_language(const std::string& path) {
  for (const Language& language : languages) {
    if (std::ranges::contains(split_arguments(language.extensions), get_extension(path)))
      return &language;
  }
  return nullptr;
}

// One compilation of a source file.
struct BuildSettings {
  const Language& language;
  std::string source;
  std::string options;
  std::string output;
};

// The file that the compiler reads.
inline std::string get_compiled_path(const BuildSettings& settings) {
  const std::string_view name = settings.language.required_name;
  if (!name.empty()) return settings.output + "/" + std::string(name);
  return settings.source.starts_with('@') ? "./" + settings.source
                                          : settings.source;  // GCC's @FILE
}

inline Command expand_command(std::string_view pattern, const BuildSettings& settings,
                              const Platform& platform) {
  Command command;
  for (const std::string& argument : split_arguments(pattern)) {
    if (argument == "{options}") {
      command.append_range(split_arguments(settings.options));
    } else if (argument == "{source}") {
      command.push_back(get_compiled_path(settings));
    } else if (argument == "{output}") {
      command.push_back(settings.output);
    } else {
      command.push_back(argument == "{python}" ? platform.python : argument);
    }
  }
  return command;
}

}  // namespace pots
