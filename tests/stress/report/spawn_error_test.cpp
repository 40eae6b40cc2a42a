// Real files that the OS cannot execute.
#include "stress/report/spawn_error.hpp"

#include <gtest/gtest.h>

#include "process/runner.hpp"
#include "support/support.hpp"

namespace pots {
namespace {

class SpawnErrorMessage : public testing::Test {
 protected:
  void SetUp() override { current_path(shell.get_path("")); }
  void TearDown() override { current_path(original_directory); }

  void write_executable(const std::string& name, const std::string& text) const {
    shell.write_file(name, text);
    permissions(shell.get_path(name), std::filesystem::perms::owner_all);
  }

  static std::string get_message(const std::string& program,
                                 const Platform& platform = posix_platform) {
    try {
      run_command({program}, "", {});
    } catch (const SpawnError& error) {
      return describe_spawn_cause(program, error.code(), "SELF", platform);
    }
    return "spawned";
  }

  std::filesystem::path original_directory = std::filesystem::current_path();
  support::Shell shell;
};

TEST_F(SpawnErrorMessage, IsTheSameForAnyOtherLanguage) {
  shell.write_file("mine.rs", "fn main() {}\n");
  write_executable("mine.rb", "puts 0\n");
  write_executable("bare", "echo 0\n");
  for (const char* name : {"mine.rs", "./mine.rs", "mine.rb", "./mine.rb", "./bare"}) {
    for (const Platform& platform : {posix_platform, windows_platform}) {
      EXPECT_EQ(get_message(name, platform),
                "it is not a C, C++, Java or Python source file; give the command that runs it");
    }
  }
}

TEST_F(SpawnErrorMessage, NamesCrlfInShebang) {
  write_executable("crlf", "#!/bin/sh\r\necho 0\r\n");
  EXPECT_EQ(
      get_message("./crlf"),
      "its interpreter is missing; in a script, check the #! line, which must not end in CRLF");
}

TEST_F(SpawnErrorMessage, SuggestsDotSlash) {
  write_executable("my-pots", "#!/bin/sh\n");
  EXPECT_EQ(get_message("my-pots"),
            "a program in the current directory needs ./ before it: SELF ./my-pots");
  EXPECT_EQ(get_message("./my-pots"), "spawned");
}

TEST_F(SpawnErrorMessage, SuggestsOmittingQuotes) {
  EXPECT_EQ(get_message("python3 mine.py"),
            "no such file or program; if this is an entire command, omit the quotes");
}

TEST_F(SpawnErrorMessage, NamesMissingFileDirectoryAndPermission) {
  shell.write_file("script", "#!/bin/sh\n");
  EXPECT_EQ(get_message("./absent"), "no such file or program");
  EXPECT_EQ(get_message("/"), "it is a directory; give one file");
  EXPECT_EQ(get_message("./script"), "permission denied; try chmod +x");
}

}  // namespace
}  // namespace pots
