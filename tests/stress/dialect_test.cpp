// Which dialect pots-stress compiles a source file in, and what it reports if none works.
#include <gtest/gtest.h>

#include <string>

#include "support/source_file_fixture.hpp"

namespace support {
namespace {

using Dialect = SourceFile;

const std::string c99_solution =
    replace_text(misspelled_c_solution, "for (head = 0", "for (int head = 0");
const std::string headerless_solution =
    replace_text(misspelled_c_solution, "#include <stdio.h>", "");

TEST_F(Dialect, DefaultNeedsNoNote) {
  const ShellResult report = judge_text(c99_solution, "mine.c");
  EXPECT_TRUE(passes_first_tests(report));
  EXPECT_FALSE(report.stdout_text.contains("-std=")) << report;
}

TEST_F(Dialect, C99AllowsOwnBoolImplicitDeclarationAndInline) {
  for (const std::string& text :
       {"typedef enum { false, true } bool;\n" + c99_solution,
        replace_text(c99_solution, "nodes[0] =", "memset(visited, 0, sizeof visited); nodes[0] ="),
        replace_text(c99_solution, "int run_bfs", "inline int run_bfs") + "typedef int bool;\n"}) {
    const ShellResult report = judge_text(text, "mine.c");
    EXPECT_TRUE(passes_first_tests(report));
    EXPECT_TRUE(matches_report(report, 1, "\nCompiled with -std=gnu99 "));
    EXPECT_FALSE(report.stdout_text.contains("Only the judge build")) << report;
    EXPECT_EQ(reproduce_failure(report).stdout_text, "unsolvable\n");
  }
}

TEST_F(Dialect, Cpp98AddsNoHeaderUnlessNeeded) {
  const std::string prefix = "#include <iterator>\nusing namespace std;\nint end, index;\n";
  const ShellResult report = judge_text(
      prefix + replace_text(misspelled_c_solution, "nodes[0] =", "end = index; nodes[0] ="));
  EXPECT_TRUE(passes_first_tests(report));
  EXPECT_TRUE(matches_report(report, 1, "\nCompiled with -std=gnu\\+\\+98,.*\nReproduce"));
}

TEST_F(Dialect, Cpp98NamesAddedHeaders) {
  const std::string prefix =
      "#include <iterator>\nusing namespace std;\n#define visited prev\nint infinity = INT_MAX;\n";
  const ShellResult report = judge_text(prefix + headerless_solution);
  EXPECT_TRUE(passes_first_tests(report));
  EXPECT_TRUE(matches_report(
      report, 1, "-std=gnu\\+\\+98,.*\n.*#include.*stdio.h\\sstring.h\\sstdlib.h\\slimits.h\n"));
  EXPECT_EQ(reproduce_failure(report).stdout_text, "unsolvable\n");
}

TEST_F(Dialect, AddedHeaderIsNotUsersFile) {
  shell.write_file("string.h", "#error not the system's\n");
  EXPECT_TRUE(passes_first_tests(judge_text(headerless_solution)));
}

TEST_F(Dialect, TieShowsFirstDialectsErrors) {
  const ShellResult report =
      judge_text("#if __cplusplus > 199711\n#error first\n#else\n#error second\n#endif\n");
  EXPECT_TRUE(matches_report(report, 1, "^Compile Error\n  \\| mine.cpp:2:.*first"));
  EXPECT_FALSE(report.stdout_text.contains("second")) << report;
}

TEST_F(Dialect, CompileErrorShowsFewestErrorsFirst) {
  const std::string prefix =
      "#include <vector>\nusing namespace std;\nint size;\n" + repeat_text("#warning noise\n", 20);
  const ShellResult report = judge_text(
      prefix + replace_text(c_solution, "nodes[0] = start;", "size = 1; nodes[0] = start"));
  EXPECT_TRUE(matches_report(
      report, 1, "^Compile Error\n  \\| mine.cpp:\\d+:\\d+: error: expected [^]*-std=gnu\\+\\+98"));
  EXPECT_FALSE(report.stdout_text.contains("ambiguous")) << report;
  EXPECT_FALSE(reproduce_failure(report).stderr_text.contains("ambiguous"));
}

}  // namespace
}  // namespace support
