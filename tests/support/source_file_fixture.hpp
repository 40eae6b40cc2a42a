// Runs pots-stress on source files, end to end, with the toolchains on PATH.
#pragma once

#include <gtest/gtest.h>

#include <filesystem>
#include <string>

#include "process/command_line.hpp"
#include "support/report_matchers.hpp"
#include "support/solution_sources.hpp"
#include "support/support.hpp"

namespace support {

class SourceFile : public testing::Test {
 protected:
  void SetUp() override { ASSERT_EQ(shell.run_command("mkdir bin class 'temp dir'").exit_code, 0); }
  void TearDown() override { EXPECT_TRUE(is_empty(shell.get_path("temp dir"))); }

  // `prefix` precedes pots-stress in the shell command.
  ShellResult run_stress(const std::string& arguments, const std::string& prefix = "") const {
    return shell.run_command(
        "unset ASAN_OPTIONS UBSAN_OPTIONS; export TMPDIR=\"$PWD/temp dir\" PATH=$PWD/bin:$PATH; " +
        prefix + " pots-stress " + arguments + "; exit $?");
  }

  ShellResult judge_text(const std::string& text, const std::string& name = "mine.cpp",
                         const std::string& options = "") const {
    shell.write_file(name, text);
    ShellResult report = run_stress(options + " " + pots::quote_posix_argument(name));
    EXPECT_TRUE(fits_terminal_width(report.stdout_text));
    return report;
  }

  ShellResult reproduce_failure(const ShellResult& report) const {
    return shell.run_command("tail -n 1 | timeout 120 sh", report.stdout_text);
  }

  void write_executable(const std::string& name, const std::string& text) const {
    shell.write_file(name, text);
    permissions(shell.get_path(name), std::filesystem::perms::all);
  }

  // Puts a script on PATH in front of the real g++.
  void wrap_compiler(const std::string& script) const {
    const std::string real = shell.run_command("printf %s \"$(command -v g++)\"").stdout_text;
    write_executable("bin/g++", "#!/bin/sh\n" + script + "\nexec '" + real + "' \"$@\"\n");
  }

  Shell shell;
};

// For a source from misspell_impossible: every build passed the five tests before that bug shows.
inline testing::AssertionResult passes_first_tests(const ShellResult& report) {
  return matches_report(
      report, 1, "^Wrong Answer on test 6 of \\d+: 2 2 1\nAt line 1: .*\"unsolvable\"\nExpected");
}

}  // namespace support
