// pots-stress on C and C++ source files, end to end.
#include <gtest/gtest.h>

#include <csignal>
#include <filesystem>
#include <string>

#include "stress/toolchain/build.hpp"
#include "support/liveness_pipe.hpp"
#include "support/source_file_fixture.hpp"

namespace support {
namespace {

TEST_F(SourceFile, ReproducesFileWithAnyName) {
  for (const char* name : {"\u4F5C\u4E1A [1] (it's $x).CPP", "@mine.c++", "MINE.C"}) {
    shell.write_file("mine.c++", "junk");
    const ShellResult report = judge_text(wrong_c_solution, name);
    EXPECT_TRUE(matches_report(report, 1, "^Wrong Answer on test 1 "));
    EXPECT_EQ(reproduce_failure(report).stdout_text, "wrong 1\nFILL(1)\n") << report;
  }
}

TEST_F(SourceFile, DefinesOnlineJudgeAndLinksLibm) {
  const std::string prefix = "#ifndef ONLINE_JUDGE\n#error\n#endif\n#include <math.h>\n";
  const std::string text =
      prefix + replace_text(c_solution, "nodes[0] =", "start.a = cbrt(A) < 0; nodes[0] =");
  EXPECT_TRUE(is_accepted(judge_text(text, "mine.c")));
}

TEST_F(SourceFile, MissingCompilerIsNoVerdict) {
  ASSERT_EQ(shell.run_command("cp \"$(command -v pots-stress)\" bin").exit_code, 0);
  for (const std::string name : {"mine.c", "mine.cpp", "mine.java", "mine.py"}) {
    shell.write_file(name, "");
    const ShellResult result = run_stress(name, "PATH=$PWD/bin");
    EXPECT_TRUE(matches_error_prefix(result, {2, "", "pots-stress: cannot spawn "}));
    EXPECT_TRUE(result.stderr_text.ends_with("add its directory to PATH\n")) << result;
  }
}

TEST_F(SourceFile, BrokenCompilerIsNoVerdict) {
  wrap_compiler("echo no cc1plus >&2; exit 1");
  EXPECT_EQ(judge_text(c_solution),
            (ShellResult{2, "", "pots-stress: g++ fails on an empty program: \"no cc1plus\"\n"}));
}

TEST_F(SourceFile, VerdictStandsWithoutDiagnosticBuild) {
  wrap_compiler("case $* in *-fsanitize*) exit 1; esac");
  EXPECT_TRUE(matches_report(judge_text(c_solution), 0,
                             "^Accepted [^]*\n.*sanitizer runtime is missing.*\n$"));
  wrap_compiler("case $* in *-ftrivial*) exit 1; esac");
  EXPECT_TRUE(matches_report(judge_text(wrong_c_solution), 1,
                             "^Wrong [^]*diagnostic build does not compile"));
}

TEST_F(SourceFile, ExcludesCompilerFromLimits) {
  wrap_compiler("fault_injector consume-cpu 600; fault_injector allocate 80");
  EXPECT_TRUE(matches_report(judge_text(wrong_c_solution, "mine.cpp", "--time-limit 500"), 1,
                             "^Wrong Answer"));
}

TEST_F(SourceFile, KillsHangingCompiler) {
  ASSERT_EQ(shell.run_command("mkfifo pipe.h").exit_code, 0);
  shell.write_file("mine.cpp", "#include \"pipe.h\"\n");
  const pots::Limits limits{std::chrono::milliseconds(100), pots::compile_limits.memory};
  const pots::BuildResult build =
      build_solution(pots::classify_solution({shell.get_path("mine.cpp")}), 65536, limits);
  EXPECT_TRUE(build.judge_command.empty());
  EXPECT_EQ(build.note, "The compiler was killed at its time limit.");
}

// TearDown checks the temporary directory.
TEST_F(SourceFile, CleansUpOnSignalDuringCompilation) {
  for (const int signal : {SIGHUP, SIGINT, SIGTERM}) {
    const auto previous_handler = std::signal(signal, SIG_DFL);  // & makes the tests ignore some
    std::filesystem::remove(shell.get_path("liveness"));
    const LivenessPipe liveness(shell);
    wrap_compiler(": > \"$TMPDIR/cc.s\"; . ./start_child; kill -" + std::to_string(signal) +
                  " $PPID; wait");
    EXPECT_EQ(judge_text(c_solution).exit_code, 128 + signal);
    EXPECT_FALSE(liveness.has_survivor());
    std::signal(signal, previous_handler);
  }
}

TEST_F(SourceFile, RejectsSeveralFiles) {
  for (const char* name : {"a.txt", "b.cpp", "c.cpp"}) shell.write_file(name, "");
  for (const char* arguments : {"*.cpp", "*.*", "'*.cpp'", "b.cpp --time-limit 5"}) {
    EXPECT_EQ(
        run_stress(arguments),
        (ShellResult{2, "",
                     "pots-stress: give one file, and put any options before it; try --help\n"}));
  }
}

TEST_F(SourceFile, IgnoresModeAndShebang) {
  write_executable("mine.cpp", "#!/bin/sh\nexec pots\n");
  EXPECT_TRUE(matches_report(run_stress("./mine.cpp"), 1, "^Compile Error\n"));
  EXPECT_TRUE(is_accepted(run_stress("env ./mine.cpp")));
  write_executable("mine.cpp", wrong_c_solution);
  EXPECT_TRUE(matches_report(run_stress("./mine.cpp"), 1, "^Wrong Answer[^]* g\\+\\+ "));
}

TEST_F(SourceFile, DoesNotSeeUsersFiles) {
  shell.write_file("input.txt", "3 5 4\n");
  const std::string open =
      R"(if (fopen("input.txt", "r")) freopen("input.txt", "r", stdin); if (scanf)";
  EXPECT_TRUE(passes_first_tests(
      judge_text(replace_text(misspelled_c_solution, "if (scanf", open), "mine.c")));
}

TEST_F(SourceFile, DoesNotSeeFilesOfEarlierRun) {
  const std::string open = R"(if (fopen("log", "r") || !fopen("log", "w")) return 1; if (scanf)";
  EXPECT_TRUE(passes_first_tests(
      judge_text(replace_text(misspelled_c_solution, "if (scanf", open), "mine.c")));
}

TEST_F(SourceFile, DoesNotOverwriteUsersFile) {
  shell.write_file("output.txt", "mine");
  const std::string open = R"(freopen("output.txt", "w", stdout); if (scanf)";
  const ShellResult report = judge_text(replace_text(c_solution, "if (scanf", open), "mine.c");
  EXPECT_TRUE(matches_report(report, 1, "^Wrong Answer on test 1 "));
  EXPECT_EQ(find_hint_terms(report), (Terms{term::standard_streams, term::freopen}));
  EXPECT_EQ(reproduce_failure(report), report);
  EXPECT_EQ(read_file(shell.get_path("output.txt")), "mine");
}

TEST_F(SourceFile, NamesFreopenOnlyIfCompiled) {
  const std::string open = "freopen(\"in.txt\", \"r\", stdin);\n";
  const std::string reads_file = replace_text(c_solution, "if (scanf", open + "if (scanf");
  EXPECT_EQ(find_hint_terms(judge_text(reads_file, "mine.c")),
            (Terms{term::standard_streams, term::freopen}));
  const std::string fixed_input = replace_text(
      c_solution, "if (scanf",
      "\n#ifndef ONLINE_JUDGE\n" + open + "#endif\nA = 3, B = 5, C = 4; if (1 || scanf");
  EXPECT_EQ(find_hint_terms(judge_text(fixed_input, "freopen.c")), Terms{term::standard_streams});
}

TEST_F(SourceFile, SleepIsNotBlamedOnSearch) {
  const std::string text =
      "#include <unistd.h>\n" + replace_text(c_solution, "run_bfs();", "sleep(100);");
  const ShellResult report = judge_text(text, "mine.c", "--time-limit 100");
  EXPECT_TRUE(matches_report(report, 1, "^Time Limit Exceeded.*\nStill running"));
  EXPECT_EQ(find_hint_terms(report), Terms{term::time_limit});
}

TEST_F(SourceFile, FindsLocalHeaderAndShowsUsersPath) {
  shell.write_file("class/my.h", "#warning in header\n" + misspelled_c_solution);
  const ShellResult report = judge_text("#include \"my.h\"\n#warning in file\n", "class/ann.c");
  EXPECT_TRUE(passes_first_tests(report));
  EXPECT_TRUE(matches_report(report, 1, "\\| class/my.h:1:[^]*\\| class/ann.c:2:"));
}

TEST_F(SourceFile, WorksWithRelativePathAndTmpdir) {
  wrap_compiler("");
  shell.write_file("mine.cpp", misspelled_c_solution);
  const ShellResult report = run_stress("mine.cpp", "TMPDIR='temp dir' PATH=bin:$PATH");
  EXPECT_TRUE(passes_first_tests(report));
  EXPECT_FALSE(report.stdout_text.contains("Only the judge build")) << report;
}

TEST_F(SourceFile, NamesUnusableTemporaryDirectory) {
  shell.write_file("mine.c", c_solution);
  EXPECT_EQ(run_stress("mine.c", "TMPDIR='/absent dir'"),
            (ShellResult{2, "",
                         "pots-stress: cannot use the temporary path '/absent dir': No such file "
                         "or directory\n"}));
  shell.write_file("mine.py", python_solution);
  const ShellResult full = shell.run_command(
      "(trap '' XFSZ; ulimit -f 0; TMPDIR=$PWD pots-stress mine.py; echo $?) 2>&1 | cat");
  EXPECT_TRUE(matches_regex(full.stdout_text, "/pots-stress-\\d+/main.py'?: File too large\n2\n$"))
      << full;
}

#ifdef __GLIBC__
// As with an old libstdc++, the library at run time lacks a version that the linker saw.
TEST_F(SourceFile, LoaderErrorIsNoVerdict) {
  shell.write_file("library.cpp", "int library_symbol;\n");
  const ShellResult built = shell.run_command(
      "for age in old new; do mkdir $age && echo \"$age { *; };\" > versions && "
      "g++ -shared -fPIC library.cpp -Wl,--version-script=versions -o $age/libmine.so || exit; "
      "done");
  ASSERT_EQ(built.exit_code, 0) << built;
  const std::string directory = shell.get_path("");
  wrap_compiler("set -- \"$@\" -L'" + directory + "new' -Wl,-rpath,'" + directory + "old' -lmine");
  const ShellResult result =
      judge_text("#include <iostream>\nextern int library_symbol;\n" +
                 replace_text(c_solution, "run_bfs();", "std::cout << library_symbol;"));
  EXPECT_TRUE(
      matches_error_prefix(result, {2, "", "pots-stress: cannot load the compiled program: "}));
  EXPECT_TRUE(result.stderr_text.contains("libmine.so: version `new' not found")) << result;
}
#endif

}  // namespace
}  // namespace support
