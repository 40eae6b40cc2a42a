// The directory samples, and the README's command that runs the programs on each pair.
#include <gtest/gtest.h>

#include <filesystem>

#include "support/solution_sources.hpp"
#include "support/support.hpp"

namespace support {
namespace {

namespace fs = std::filesystem;

const fs::path samples = SAMPLES_DIR;

TEST(Samples, StatementSampleMatchesByteForByte) {
  for (const char* program : {"pots", "submission98", "submission20"}) {
    EXPECT_EQ(run_shell(program, read_file(samples / "01-statement.in")),
              (ShellResult{0, read_file(samples / "01-statement.out"), ""}));
  }
}

// A copy of the project, at a path that is also a glob pattern.
class SampleCommand : public testing::Test {
 protected:
  void SetUp() override {
    create_directories(root);
    for (const char* name : {"CMakeLists.txt", "samples", "src", "tests"}) {
      copy(samples.parent_path() / name, root / name, fs::copy_options::recursive);
    }
  }

  ShellResult run_in_project(const std::string& command) const {
    return shell.run_command("PATH=$(dirname '" CMAKE "'):$PATH; export CXX='" CXX
                             "'; cd *algorithms/pots && " +
                             command);
  }

  void write_file(const std::string& name, const std::string& text) const {
    shell.write_file(root / name, text);
  }

  void edit_file(const std::string& name, const std::string& from, const std::string& to) const {
    write_file(name, replace_text(read_file(root / name), from, to));
  }

  void expect_run(bool passes, const std::string& text) const {
    const ShellResult result =
        run_in_project(extract_from_readme("cmake --build build --config Release -j 4 && ctest"));
    EXPECT_EQ(result.exit_code == 0, passes) << result;
    EXPECT_TRUE(result.stdout_text.contains(text)) << text << '\n' << result;
    EXPECT_FALSE(result.stdout_text.contains("CMake Error")) << result;
  }

  void check_file_names() const {
    remove_all(root / "samples");
    create_directory(root / "samples");
    expect_run(false, "has no samples");
    for (const std::string name : {"a;b", "(0,1]", "[x", "my ${new}", "\u6837\u4F8B"}) {
      write_file("samples/" + name + ".in", "3 5 4\n");
      write_file("samples/" + name + ".out", sample_answer);
    }
    write_file("samples/._01-statement.in", "junk");
    expect_run(true, "passed out of 10\n");

    write_file("samples/POTS1.IN", "3 5 4\n");
    write_file("samples/POTS1.OUT", "impossible\n");
    expect_run(false, "rejects \"POTS1.OUT\"");
    remove_all(root / "samples");
    create_directory(root / "samples");
    for (const std::string name : {"notes.txt", "lone.in", "other.out"}) {
      write_file("samples/" + name, "3 5 4\n");
      expect_run(false, '"' + name + "\" is not part of a pair");
    }
    remove_all(root / "samples");
    create_directory(root / "samples");
  }

  void check_expected_output() const {
    write_file("samples/new.in", "3 5 4\n");
    for (const char* blank : {"", "\r\n"}) {
      write_file("samples/new.out", blank);
      expect_run(false, "found the end of the file");
    }
    write_file("samples/new.out", "impossible\n");
    expect_run(false, "expected 6 steps, found impossible");
    write_file("samples/new.out", sample_answer);
    expect_run(true, "sample.new.pots");
  }

  void check_input_forms() const {
    write_file("samples/new.in", "3,5,4\n");
    expect_run(true, "sample.new.submission98 (scanf reads only judge input) (Skipped)");
    write_file("samples/new.out", "impossible\n");
    expect_run(false, "sample.new.pots (Failed)");
    write_file("samples/new.out", sample_answer);
    write_file("samples/new.in", " +3\t05\r\n4\r\n\x1A");
    expect_run(true, "sample.new.submission98 ...");
    write_file("samples/new.in", "3 5 4\n");
  }

  void check_broken_programs() const {
    write_file("samples/long.in", "100 99 50\n");
    write_file("samples/long.out", run_shell("pots 100 99 50").stdout_text);
    edit_file("src/submission/main.cpp", "int(path.size())", "int(path.size()) + 1");
    expect_run(false, "Input:\n  3 5 4\nExpected:\n  6\n  FILL(2)\n");
    expect_run(false, "\nActual:\n  7\n  FILL(2)\n");
    expect_run(false, " bytes in total)\npots-check rejects the output of submission98:\n  wrong ");

    write_file(
        "build/pots",
        "#!/bin/sh\n'" + run_shell("printf %s \"$(command -v pots)\"").stdout_text + "' | xargs\n");
    expect_run(false, "pots does not print the judge's format");
    write_file("build/pots", "#!/bin/sh\necho impossible\n");
    expect_run(false, "expected 6 steps, found impossible");

    write_file("samples/pot-1.in", "2 1 2\n");
    write_file("samples/pot-1.out", "1\nFILL(1)\n");
    edit_file("src/core/transitions.hpp", "state.a == puzzle.target ||", "/* edited */");
    expect_run(false, "either that file or the solver may be wrong");
    EXPECT_TRUE(read_file(root / "build/submission.cpp").contains("/* edited */"));
  }

  Shell shell;
  const fs::path root = shell.get_path("[2027] algorithms/pots");
};

using SampleRebuild = SampleCommand;

// One test, because the build is slow.
TEST_F(SampleRebuild, RunsOrReportsEveryFileAfterRebuilding) {
  const ShellResult built = run_in_project(extract_from_readme("cmake -S"));
  ASSERT_TRUE(built.stdout_text.ends_with(extract_from_readme("6\nFILL", "```"))) << built;
  expect_run(true, "passed out of " + std::to_string(2 * list_sample_inputs().size()) + "\n");
  check_file_names();
  check_expected_output();
  check_input_forms();
  check_broken_programs();
}

// Runs the script of one sample test, on a program that prints `output`.
ShellResult run_sample_script(const std::string& output) {
  const Shell shell;
  shell.write_file("a.in", "1 1 1\n2 2 1\n");
  shell.write_file("a.out", "\r\n1 FILL(1) impossible");
  shell.write_file("output", output);
  shell.write_file("program", "#!/bin/sh\nexec cat output\n");
  return shell.run_command("chmod +x program && '" CMAKE
                           "' -DSAMPLES=$PWD -DPROGRAM=./program "
                           "-DCHECKER=pots-check -DHEX_NAME=612e696e -P '" SOURCE_DIR
                           "/tests/support/run_sample.cmake'");
}

TEST(SampleFormat, AllowsLfAndCrlf) {
  for (const char* output : {"1\nFILL(1)\nimpossible\n", "1\r\nFILL(2)\r\nimpossible\r\n"}) {
    EXPECT_EQ(run_sample_script(output), (ShellResult{0, "", ""})) << output;
  }
}

TEST(SampleFormat, RejectsOtherWhitespace) {
  for (const char* output :
       {"1 FILL(1)\nimpossible\n", "1\nFILL(1) \nimpossible\n", "1\n\tFILL(1)\nimpossible\n",
        "\n1\nFILL(1)\nimpossible\n", "1\nFILL(1)\n\nimpossible\n", "1\nFILL(1)\nimpossible\n\n",
        "1\nFILL(1)\nimpossible", "1\nFILL(1)\nimpossible\r", "1\rFILL(1)\rimpossible\n",
        "1\r\r\nFILL(1)\nimpossible\n", "\uFEFF1\nFILL(1)\nimpossible\n",
        "1\nFILL(1)\nimpossible\n\r"}) {
    const ShellResult result = run_sample_script(output);
    EXPECT_EQ(result.exit_code, 1) << output;
    EXPECT_TRUE(result.stderr_text.contains("judge's format")) << result;
  }
}

TEST_F(SampleCommand, FindsTestSources) {
  edit_file("tests/CMakeLists.txt", "FetchContent_MakeAvailable(GTest)",  // to avoid a download
            "add_library(GTest::gtest_main INTERFACE IMPORTED)");
  const ShellResult configured = run_in_project(
      "cmake -S . -B build -DPOTS_TESTS=ON -DCMAKE_UNITY_BUILD=OFF "
      "-DCMAKE_EXPORT_COMPILE_COMMANDS=ON");
  ASSERT_EQ(configured.exit_code, 0) << configured;
  EXPECT_TRUE(read_file(root / "build/compile_commands.json").contains("bfs_test.cpp"));
}

}  // namespace
}  // namespace support
