// pots-stress on Java source files, end to end.
#include <gtest/gtest.h>

#include <string>

#include "support/source_file_fixture.hpp"

namespace support {
namespace {

class JavaFile : public SourceFile {
 protected:
  void SetUp() override {
    SourceFile::SetUp();
    if (shell.run_command("javac -version").exit_code != 0) GTEST_SKIP() << "needs javac";
  }

  // Runs `statement` for each node of the BFS.
  ShellResult judge_statement(const std::string& statement, const std::string& options = "") const {
    const std::string text =
        replace_text(misspell_impossible(java_solution), "int sum", statement + " int sum");
    return judge_text(text + "class Heap { static Object[] root; }\n", "mine.java", options);
  }

  const std::string wrong_java = replace_text(java_solution, "node.steps);", "\"wrong\");");
};

TEST_F(JavaFile, AcceptsAnyNameAndGbkComment) {
  const ShellResult report = judge_text("// \xCB\xAE\xBA\xF8\n" + java_solution, "li na.java");
  EXPECT_TRUE(is_accepted(report));
  EXPECT_TRUE(matches_report(report, 0, "65536 KB for the\\sheap"));
}

TEST_F(JavaFile, CompilesUtf8AndReproducesFailure) {
  for (const std::string suffix : {"// \u6C34\u58F6\n", "class A { int \u5BB9\u91CF; }\n"}) {
    const ShellResult report = judge_text(wrong_java + suffix, "li na.java");
    EXPECT_TRUE(matches_report(report, 1, "^Wrong Answer on test 1 "));
    EXPECT_EQ(reproduce_failure(report).stdout_text, "wrong\nFILL(1)\n") << report;
  }
}

TEST_F(JavaFile, IgnoresByteOrderMark) {
  const ShellResult report = judge_text("\uFEFF" + wrong_java, "Main.java");
  EXPECT_TRUE(matches_report(report, 1, "^Wrong Answer on test 1 "));
  EXPECT_EQ(reproduce_failure(report).stdout_text, report.stdout_text);
}

TEST_F(JavaFile, CompileErrorNamesMainClassAndUsersPath) {
  EXPECT_TRUE(
      matches_report(judge_text("public class Pots {}\n", "class/Pots.java"), 1,
                     "^Compile Error\n.*compiled as Main.java.*\n  \\| class/Pots.java:1: "));
}

TEST_F(JavaFile, MissingMainClassIsCompileError) {
  for (const std::string& text : {replace_text(java_solution, "public class Main", "class Pots"),
                                  "package pots;\n" + java_solution}) {
    EXPECT_TRUE(matches_report(judge_text(text, "mine.java"), 1, "^Compile Error\n[^]*class Main"));
  }
}

TEST_F(JavaFile, IgnoresGarbageAndSetsOnlineJudge) {
  EXPECT_TRUE(passes_first_tests(judge_statement(
      "System.getProperty(\"ONLINE_JUDGE\").length();"
      "for (int count = 0; count < 20; ++count) Heap.root = new Object[1 << 20];")));
}

TEST_F(JavaFile, FullHeapIsMemoryLimitExceeded) {
  for (const char* statement : {"Heap.root = new Object[1 << 24];",
                                "while (A > 0) Heap.root = new Object[] {Heap.root};"}) {
    EXPECT_TRUE(matches_report(judge_statement(statement, "--memory-limit 16000 --time-limit 9000"),
                               1, "^Memory Limit Exceeded.*\n.* heap of 16000 KB[^]*-Xmx16000k "));
  }
}

}  // namespace
}  // namespace support
