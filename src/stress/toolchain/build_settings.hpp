// Turns a language's command patterns into the commands of one build.
#pragma once

#include <string>
#include <string_view>

#include "stress/toolchain/language.hpp"
#include "stress/toolchain/platform.hpp"

namespace pots {

enum class BuildKind { judge, diagnostic };

struct BuildSettings {
  const Language& language;
  std::string source;
  std::string executable;
  std::string class_directory;
  Kilobytes memory_limit;
  Command options{};
};

// `header_directory` is "" or ends in a separator.
inline Command get_build_options(const Language& language, const Dialect& dialect, BuildKind kind,
                                 const std::string& header_directory, const Platform& platform) {
  Command options;
  if (kind == BuildKind::diagnostic) {
    // Without the pattern, an uninitialized local variable often reads as 0 and goes unnoticed.
    options = {"-g", "-ftrivial-auto-var-init=pattern"};
    options.append_range(split_text(platform.diagnostic_options, ' '));
  } else if (language.is_native) {
    options = {"-O2", "-Wall"};
  }
  options.append_range(split_text(dialect.options, ' '));
  for (const std::string& header : split_text(dialect.headers, ' '))
    options.insert(options.end(), {"-include", header_directory + header});
  return options;
}

inline Command expand_argument(const std::string& argument, const BuildSettings& settings,
                               const Platform& platform) {
  const std::string& source = settings.source;
  if (argument == "{source}") return {source.starts_with('@') ? "./" + source : source};  // @FILE
  if (argument == "{options}") return settings.options;
  if (argument == "{executable}") return {settings.executable};
  if (argument == "{classes}") return {settings.class_directory};
  if (argument == "{max_heap}") return {"-Xmx" + std::to_string(settings.memory_limit) + "k"};
  return {argument == "{python}" ? platform.python : argument};
}

inline Command expand_command(std::string_view pattern, const BuildSettings& settings,
                              const Platform& platform = host_platform) {
  Command command;
  for (const std::string& argument : split_text(pattern, ' '))
    command.append_range(expand_argument(argument, settings, platform));
  return command;
}

}  // namespace pots
