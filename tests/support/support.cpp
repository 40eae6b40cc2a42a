#include "support/support.hpp"

#include <gtest/gtest.h>

#include <algorithm>
#include <cstdlib>
#include <fstream>
#include <random>
#include <regex>
#include <sstream>

namespace support {

File make_temporary_file(const std::string& text) {
  File file(std::tmpfile(), std::fclose);
  std::fwrite(text.data(), 1, text.size(), file.get());
  std::rewind(file.get());
  return file;
}

std::string read_stream(std::FILE* file) {
  std::fseek(file, 0, SEEK_END);
  std::string text(std::ftell(file), '\0');
  std::rewind(file);
  text.resize(std::fread(text.data(), 1, text.size(), file));
  return text;
}

std::string repeat_text(const std::string& text, int times) {
  std::string all;
  for (int count = 0; count < times; ++count) all += text;
  return all;
}

std::string generate_all_inputs() {
  std::ostringstream text;
  for (int a = 1; a <= 100; ++a) {
    for (int b = 1; b <= 100; ++b) {
      for (int c = 1; c <= std::max(a, b); ++c) text << a << ' ' << b << ' ' << c << '\n';
    }
  }
  return text.str();
}

std::ostream& operator<<(std::ostream& stream, const ShellResult& result) {
  return stream << "exit code " << result.exit_code << ", stdout "
                << testing::PrintToString(result.stdout_text) << ", stderr "
                << testing::PrintToString(result.stderr_text);
}

testing::AssertionResult matches_error_prefix(const ShellResult& actual,
                                              const ShellResult& expected) {
  const ShellResult start{actual.exit_code, actual.stdout_text,
                          actual.stderr_text.substr(0, expected.stderr_text.size())};
  const bool is_one_line =
      !actual.stderr_text.empty() && actual.stderr_text.find('\n') == actual.stderr_text.size() - 1;
  if (start == expected && is_one_line) return testing::AssertionSuccess();
  return testing::AssertionFailure() << actual << "\ndoes not match the prefix " << expected;
}

bool matches_regex(const std::string& text, const std::string& pattern) {
  return std::regex_search(text, std::regex(pattern));
}

testing::AssertionResult fits_terminal_width(const std::string& text) {
  std::istringstream lines(text);
  for (std::string line; std::getline(lines, line);) {
    if (line.size() > 80 && !line.contains(" && "))
      return testing::AssertionFailure() << "too wide:\n" << text;
  }
  return testing::AssertionSuccess();
}

Shell::Shell() {
  do {
    directory_ = testing::TempDir() + "pots-" + std::to_string(std::random_device()());
  } while (!std::filesystem::create_directory(directory_));
}

Shell::~Shell() {
  std::error_code ignored;
  std::filesystem::remove_all(directory_, ignored);
}

std::string Shell::make_script(const std::string& command) const {
  std::ostringstream text;
  text << "PATH=" << std::filesystem::path(PROGRAM_PATH) << ":$PATH; cd " << directory_
       << " || exit; " << command;
  return text.str();
}

ShellResult Shell::run_command(const std::string& command, const std::string& input) const {
  write_file(".in", input);
  const std::string line =
      make_script("{ (" + command + ") < .in > .out 2> .err; echo $? > .exit_code; }");
  EXPECT_EQ(std::system(line.c_str()), 0);  // NOLINT(*-env33-c,*-command-processor): as users do
  return {std::stoi(read_file(get_path(".exit_code"))), read_file(get_path(".out")),
          read_file(get_path(".err"))};
}

void Shell::write_file(const std::string& name, const std::string& text) const {
  std::ofstream(get_path(name), std::ios::binary) << text;
}

std::string extract_from_readme(const std::string& start, const std::string& end) {
  const std::string readme = read_file(SOURCE_DIR "/README.md");
  const std::string rest = readme.substr(readme.find(start));
  return rest.substr(0, rest.find(end));
}

bool has_sanitizers(const std::string& compiler) {
  const std::string command = "'" + compiler + "' -fsanitize=address,undefined -x c++ - && ./a.out";
  return run_shell(command, "int main() {}\n").exit_code == 0;
}

std::vector<std::filesystem::path> list_sample_inputs() {
  std::vector<std::filesystem::path> inputs;
  for (const auto& entry : std::filesystem::directory_iterator(SAMPLES_DIR)) {
    const bool is_hidden = entry.path().filename().string().starts_with('.');
    if (!is_hidden && entry.path().extension() == ".in") inputs.push_back(entry.path());
  }
  return inputs;
}

std::string read_file(const std::filesystem::path& path) {
  std::ostringstream text;
  text << std::ifstream(path, std::ios::binary).rdbuf();
  return text.str();
}

}  // namespace support
