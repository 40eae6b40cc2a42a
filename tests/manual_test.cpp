// The README's commands for students and teachers, extracted from its text and run unchanged.
#include <gtest/gtest.h>

#include <filesystem>
#include <string>

#include "support/report_matchers.hpp"
#include "support/solution_sources.hpp"
#include "support/support.hpp"

namespace support {
namespace {

class Manual : public testing::Test {
 protected:
  void SetUp() override {
    ASSERT_EQ(shell.run_command("mkdir build class && ln -s \"$(command -v pots-stress)\" build")
                  .exit_code,
              0);
  }

  ShellResult run_teacher_loop() const {
    return shell.run_command("LC_ALL=C sh", extract_from_readme("mkdir -p reports", "```"));
  }

  const std::string wrong_solution = replace_text(c_solution, "%d\\n", "ann %d\\n");
  Shell shell;
};

TEST_F(Manual, StudentCommandJudgesSourceFile) {
  shell.write_file("mine.cpp", wrong_solution);
  const ShellResult report = shell.run_command(extract_from_readme("build/pots-stress mine"));
  EXPECT_TRUE(matches_report(report, 1, "^Wrong Answer on test 1 "));
}

TEST_F(Manual, TeacherLoopPrintsOneLinePerFile) {
  shell.write_file("class/a b.cpp", c_solution);
  for (const char* name : {"b.CPP", "b.c", "b.cc", "b.cxx"})
    shell.write_file(std::string("class/") + name, wrong_solution);
  shell.write_file("class/c.rb", "puts 0\n");
  shell.write_file("class/d.cpp", "junk");
  const std::string wrong = ": Wrong Answer on test 1 of " + test_count + ": 1 1 1\n";
  EXPECT_EQ(
      run_teacher_loop(),
      (ShellResult{0,
                   "class/a b.cpp: Accepted on all " + test_count + " tests\nclass/b.CPP" + wrong +
                       "class/b.c" + wrong + "class/b.cc" + wrong + "class/b.cxx" + wrong +
                       "class/c.rb: pots-stress: cannot spawn class/c.rb: it is not a C, "
                       "C++, Java or Python source file; give the command that runs it\n"
                       "class/d.cpp: Compile Error\n",
                   ""}));
}

TEST_F(Manual, TeacherReportHasWarningsAndReproducesItsOwnFile) {
  shell.write_file("class/ann.cpp", "#warning look here\n" + wrong_solution);
  shell.write_file("class/bob.cpp", replace_text(wrong_solution, "ann", "bob"));
  ASSERT_EQ(run_teacher_loop().exit_code, 0);
  const std::string report = read_file(shell.get_path("reports/ann.cpp.txt"));
  EXPECT_TRUE(report.contains("look here")) << report;
  EXPECT_EQ(shell.run_command("tail -n 1 | sh", report).stdout_text, "ann 1\nFILL(1)\n");
}

TEST_F(Manual, TeacherLoopShowsErrorInsteadOfVerdict) {
  shell.write_file("class/ann.cpp", c_solution);
  std::filesystem::remove(shell.get_path("build/pots-stress"));
  const std::string line = run_teacher_loop().stdout_text;
  EXPECT_TRUE(line.starts_with("class/ann.cpp: ") && line.contains("build/pots-stress")) << line;
}

}  // namespace
}  // namespace support
