// What the diagnostic build adds to a verdict, end to end.
#include <gtest/gtest.h>

#include <string>

#include "support/source_file_fixture.hpp"

namespace support {
namespace {

const std::string ub_hint = "\nHint: Look for an uninitialized variable";

class DiagnosticBuild : public SourceFile {
 protected:
  void SetUp() override {
    SourceFile::SetUp();
    if (!has_sanitizers("g++")) GTEST_SKIP() << "needs g++ and the sanitizer runtime";
  }

  // Runs `statement` before the BFS on the first test case.
  static std::string insert_statement(const std::string& statement) {
    return replace_text(c_solution, "run_bfs();",
                        "{ if (A + B == 2) { " + statement + " } run_bfs(); }");
  }

  static std::string make_array_solution(int megabytes) {
    return "#include <string.h>\nchar table[" + std::to_string(megabytes) + " << 20];\n" +
           insert_statement("memset(table, 1, sizeof table);");
  }
};

TEST_F(DiagnosticBuild, FindsUninitializedVariable) {
  for (const char* name : {"mine.cpp", "mine.c"}) {
    const ShellResult report = judge_text(replace_text(c_solution, "start.steps = 0;", ""), name);
    EXPECT_TRUE(
        matches_report(report, 1, "^Wrong Answer [^]*\nOnly the diagnostic build [^]*" + ub_hint));
    EXPECT_TRUE(reproduce_failure(report).stdout_text.starts_with('-')) << report;
  }
}

// The pattern is nonzero, and an optimizer may choose any value.
TEST_F(DiagnosticBuild, DoesNotHideUninitializedFlag) {
  const std::string text = replace_text(c_solution, "int head,", "char is_new; int head,");
  const ShellResult report =
      judge_text(replace_text(text, "child.parent =", "if (!is_new) continue; child.parent ="));
  EXPECT_TRUE(matches_report(report, 1,
                             "^Wrong Answer [^]*\nOnly the judge build [^]*is_new[^]*" + ub_hint));
}

TEST_F(DiagnosticBuild, DoesNotHideUninitializedArray) {
  const std::string text =
      replace_text(c_solution, "int head,", "int is_new[A + 1][101]; int head,");
  const ShellResult report = judge_text(replace_text(
      text, "child.parent =", "if (!is_new[child.a][child.b]) continue; child.parent ="));
  EXPECT_TRUE(matches_report(report, 1, "^Wrong Answer [^]*\nOnly the judge build [^]*" + ub_hint));
}

TEST_F(DiagnosticBuild, HasRelaxedMemoryLimit) {
  EXPECT_TRUE(is_accepted(judge_text(make_array_solution(59))));
}

// An error in the diagnostic build would show as an earlier Runtime Error.
TEST_F(DiagnosticBuild, HasRelaxedStackLimit) {
  shell.write_file("mine.c", replace_text(misspelled_c_solution, "int head,",
                                          "int unused[4 << 20]; unused[0] = 0; int head,"));
  EXPECT_TRUE(passes_first_tests(run_stress("mine.c", "ulimit -S -s 8192;")));
}

TEST_F(DiagnosticBuild, ReportsInfiniteRecursionWithinMemoryLimit) {
  const ShellResult report = judge_text(
      replace_text(c_solution, "print_path(nodes[node].parent);", "print_path(node);"), "mine.c");
  EXPECT_TRUE(matches_report(report, 1, "\nSanitizer: stack-overflow\nLocation: .*mine.c:"));
}

TEST_F(DiagnosticBuild, IsReproducedIfItGaveFinding) {
  const ShellResult report = judge_text(insert_statement("nodes[A << 24].a = 0;"), "mine.c");
  EXPECT_TRUE(
      matches_report(report, 1, "^Runtime Error .*\n.*SIGSEGV.*\nSanitizer: index 16777216 "));
  EXPECT_TRUE(reproduce_failure(report).stderr_text.contains("index 16777216 ")) << report;
}

TEST_F(DiagnosticBuild, LargeArrayGetsHintOnArraySizes) {
  for (const int megabytes : {70, 200}) {
    EXPECT_TRUE(matches_report(judge_text(make_array_solution(megabytes)), 1,
                               "^Memory Limit [^]*\nHint: Check the array sizes"));
  }
}

TEST_F(DiagnosticBuild, IgnoredEofGetsItsHintAtEveryLimit) {
  const auto ignore_eof = [](const std::string& text) {
    const std::string reset = "visited[0][1] = visited[1][0] = 0; node_count = 1; nodes[0] =";
    return replace_text(replace_text(text, "if (scanf(\"%d%d%d\", &A, &B, &C) == 3)",
                                     "while (scanf(\"%d%d%d\", &A, &B, &C))"),
                        "nodes[0] =", reset);
  };
  const std::string hint = " Limit Exceeded [^]*\nHint: [^]* at EOF.\nReproduce";
  const std::string slow = ignore_eof(make_array_solution(8));
  EXPECT_TRUE(matches_report(judge_text(slow, "mine.cpp", "--time-limit 50"), 1, "^Time" + hint));
  EXPECT_TRUE(
      matches_report(judge_text(slow, "mine.cpp", "--memory-limit 6000"), 1, "^Memory" + hint));
  EXPECT_TRUE(matches_report(judge_text(ignore_eof(c_solution)), 1, "^Output" + hint));
}

TEST_F(DiagnosticBuild, NonzeroExitCodeGetsHintOnReturn0) {
  const std::string text =
      replace_text(c_solution, "run_bfs();\n  return 0;", "run_bfs();\n  return 1;");
  const ShellResult report = judge_text(text, "mine.c");
  EXPECT_TRUE(matches_report(report, 1, "^Runtime Error "));
  EXPECT_EQ(find_hint_terms(report), (Terms{term::exit_code, term::int_main, term::return_0}));
}

// The exit code is whatever the last call returned, which puts makes positive.
TEST_F(DiagnosticBuild, VoidMainGetsHintOnIntMain) {
  const std::string text =
      replace_text(c_solution, "run_bfs();\n  return 0;", "run_bfs();\n  puts(\"\");");
  const ShellResult report = judge_text(replace_text(text, "int main", "void main"), "mine.c");
  EXPECT_TRUE(matches_report(report, 1, "^Runtime Error "));
  EXPECT_TRUE(find_hint_terms(report).contains(term::int_main)) << report;
}

TEST_F(DiagnosticBuild, MissingReturnIsNotBlamedOnSearch) {
  const ShellResult report = judge_text(replace_text(c_solution, "return 1;", ""));
  EXPECT_TRUE(matches_report(report, 1, "without\\s+returning[^]*\nLocation: mine.cpp:"));
  EXPECT_FALSE(report.stdout_text.contains("BFS")) << report;
}

TEST_F(DiagnosticBuild, QueueOverflowIsBlamedOnSearch) {
  const ShellResult report = judge_text(replace_text(c_solution, "]++) continue", "]) continue"));
  EXPECT_TRUE(matches_report(report, 1, "index 1000 out of bounds[^]*BFS marks"));
}

TEST_F(DiagnosticBuild, GivesLocationAndUnterminatedStderr) {
  for (const std::string error :
       {"visited[0][A + 100] = 1;", "names[0] = names[0] + 8; puts(names[0]);",
        "*(names[0] == 0 ? &A : (int*)4096) = 1;"}) {
    const ShellResult report =
        judge_text(insert_statement("fprintf(stderr, \"A=%d\", A); " + error));
    EXPECT_TRUE(
        matches_report(report, 1, "Location: .*mine.cpp:42\n[^]*stderr:\n  \\| A=1\n[A-Z]"));
  }
}

}  // namespace
}  // namespace support
