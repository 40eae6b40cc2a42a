// pots-stress on Python source files, end to end.
#include <gtest/gtest.h>

#include <string>

#include "support/source_file_fixture.hpp"
#include "text/strings.hpp"

namespace support {
namespace {

class PythonFile : public SourceFile {
 protected:
  // It prefers the system's Python, as a version manager's can take ten times as long to start.
  void SetUp() override {
    SourceFile::SetUp();
    const char* const link =
        "PATH=/usr/bin:$PATH python3 -c 'import os, sys; os.symlink(sys.executable, "
        "\"bin/python3\")'";
    if (shell.run_command(link).exit_code != 0) GTEST_SKIP() << "needs python3";
  }
};

const std::string misspelled_solution = "import os, queue\n" + misspell_impossible(python_solution);

TEST_F(PythonFile, IsAccepted) {
  EXPECT_TRUE(is_accepted(judge_text(python_solution, "my pots.PY")));
}

TEST_F(PythonFile, TracebackShowsUsersPath) {
  const ShellResult report = judge_text("print(input())\n'a'.split('')\n", "class/my pots.py");
  EXPECT_TRUE(matches_report(
      report, 1,
      "^Runtime Error [^]*File \"class/my pots.py\", line 2[^]*empty separator\nReproduce"));
  EXPECT_EQ(reproduce_failure(report).stdout_text, "1 1 1\n");
}

TEST_F(PythonFile, IgnoresModeShebangAndPathSpelling) {
  write_executable("class/ann.py", "#!/usr/bin/env python3\r\n" +
                                       pots::replace_all(misspelled_solution, "\n", "\r\n"));
  EXPECT_TRUE(passes_first_tests(run_stress("class/ann.py")));
  EXPECT_TRUE(passes_first_tests(run_stress("ann.py", "cd class;")));
}

TEST_F(PythonFile, IgnoresNeighbouringFiles) {
  shell.write_file("class/queue.py", "raise SystemExit(3)\n");
  const std::string check =
      "assert not os.path.exists(os.path.dirname(__file__) + '/queue.py')\ndef ";
  shell.write_file("class/ann.py", replace_text(misspelled_solution, "def ", check));
  EXPECT_TRUE(passes_first_tests(run_stress("class/ann.py", "PYTHONPATH=$PWD/class")));
  EXPECT_EQ(shell.run_command("ls class").stdout_text, "ann.py\nqueue.py\n");
}

TEST_F(PythonFile, IgnoresProgramOfSameNameOnPath) {
  write_executable("bin/pots.py", "#!/bin/sh\nexec pots\n");
  EXPECT_TRUE(
      matches_report(judge_text("print(input())\n", "pots.py"), 1, "^Wrong Answer on test 1 "));
}

TEST_F(PythonFile, MisspelledMainIsNotBlamedOnFreopen) {
  EXPECT_EQ(find_hint_terms(judge_text("if __name__ == '_main_': input()\n", "mine.py")),
            Terms{term::standard_streams});
}

TEST_F(PythonFile, BrokenInterpreterIsNoVerdict) {
  std::filesystem::remove(shell.get_path("bin/python3"));
  write_executable("bin/python3", "#!/bin/sh\necho no such version >&2; exit 1\n");
  shell.write_file("mine.py", python_solution);
  EXPECT_EQ(run_stress("mine.py", "PATH=bin:$(dirname \"$(command -v pots-stress)\")"),
            (ShellResult{2, "",
                         "pots-stress: python3 fails on an empty program: \"no such version\"\n"}));
}

}  // namespace
}  // namespace support
