// The CMake project, as users configure it.
#include <gtest/gtest.h>

#include <algorithm>

#include "support/support.hpp"

namespace support {
namespace {

const std::string cmake = "'" CMAKE "'";

TEST(Rebuild, MultiConfigGeneratorBuildsInstallsAndPacksRelease) {
  const Shell shell;
  if (shell.run_command("command -v ninja").exit_code != 0) GTEST_SKIP() << "needs ninja";
  const ShellResult built =
      shell.run_command(cmake + " -G 'Ninja Multi-Config' -S '" SOURCE_DIR "' -B build && " +
                        cmake + " --build build && " + cmake +
                        " --install build --prefix 'my tools' && cd build && '" CPACK "'");
  ASSERT_EQ(built.exit_code, 0) << built;
  EXPECT_TRUE(built.stdout_text.contains("Release/src/cli/main.cpp")) << built;
  EXPECT_EQ(shell.run_command("build/pots 3 5 4"), (ShellResult{0, sample_answer, ""}));
  EXPECT_EQ(shell.run_command("build/pots-stress true").exit_code, 1);
  const ShellResult samples =
      shell.run_command("PATH=$(dirname '" CTEST "'):$PATH; " +
                        extract_from_readme("cmake --build build --config Release -j 4 && ctest"));
  EXPECT_TRUE(samples.stdout_text.contains("100% tests passed")) << samples;
  EXPECT_EQ(shell.run_command("'my tools/bin/pots-stress' true").exit_code, 1);
  EXPECT_EQ(
      shell.run_command("tar -tf build/*.tar.gz | grep -v '/$' | cut -d / -f 2- | LC_ALL=C sort")
          .stdout_text,
      "bin/pots\nbin/pots-check\nbin/pots-stress\n"
      "share/pots/checker.cpp\nshare/pots/submission.cpp\n");
}

// As with some Clangs, an empty program links statically, but none that needs the C++ library.
TEST(Rebuild, WorksWithoutStaticCppLibrary) {
  const Shell shell;
  shell.write_file(
      "compiler",
      "#!/bin/sh\ncase \" $* \" in *' -static '*) set -- \"$@\" -Wl,--wrap=__cxa_throw; esac\n"
      "exec '" CXX "' \"$@\"\n");
  const ShellResult built = shell.run_command(
      "chmod +x compiler && CXX=$PWD/compiler " + cmake +
      " -S '" SOURCE_DIR "' -B build -DCMAKE_BUILD_TYPE=None && " + cmake + " --build build");
  ASSERT_EQ(built.exit_code, 0) << built;
  EXPECT_EQ(shell.run_command("echo 3 5 4 | build/pots"), (ShellResult{0, sample_answer, ""}));
}

TEST(Build, LinksStaticallyIfSupported) {
  const Shell shell;
  shell.write_file("empty.cpp", "int main() {}\n");
  if (shell.run_command("[ $(uname) = Linux ] && '" CXX "' -static empty.cpp").exit_code != 0) {
    GTEST_SKIP() << "needs Linux with static libraries";
  }
  const ShellResult configured = shell.run_command(
      "CXX='" CXX "' " + cmake + " -G 'Unix Makefiles' -S '" SOURCE_DIR "' -B build");
  ASSERT_EQ(configured.exit_code, 0) << configured;
  EXPECT_EQ(shell.run_command("grep -c ' -static ' build/CMakeFiles/pots.dir/link.txt").stdout_text,
            "1\n");
}

TEST(Build, BundlesTrackNewAndChangedHeaders) {
  const Shell shell;
  const std::string bundle =
      " && " + cmake + " --build build -t pots_submission_source pots_checker_source";
  const std::string count =
      " > log && grep -c 'int added = 2;' build/submission.cpp build/checker.cpp";
  const ShellResult first =
      shell.run_command("cp -R '" SOURCE_DIR "/src' '" SOURCE_DIR "/CMakeLists.txt' . && " + cmake +
                        " -S . -B build" + bundle);
  ASSERT_EQ(first.exit_code, 0) << first;

  shell.write_file("src/core/added.hpp", "#pragma once\nconst int added = 1;\n");
  const std::string includes =
      "#include \"added.hpp\"  // once; not twice\n#include \"core/added.hpp\"\n";
  shell.write_file("src/core/state_index.hpp",
                   includes + read_file(shell.get_path("src/core/state_index.hpp")));
  const ShellResult second = shell.run_command(
      "true" + bundle + " && '" CXX "' -std=c++20 -fsyntax-only build/checker.cpp");
  ASSERT_EQ(second.exit_code, 0) << second;

  ASSERT_EQ(shell.run_command("sleep 1").exit_code, 0);  // some makes compare whole seconds
  shell.write_file("src/core/added.hpp", "#pragma once\nconst int added = 2;\n");
  EXPECT_EQ(shell.run_command("true" + bundle + count),
            (ShellResult{0, "build/submission.cpp:1\nbuild/checker.cpp:1\n", ""}));
}

// Configures as if the compiler were this version of GCC.
ShellResult configure_with_gcc(const std::string& version, const std::string& options = "") {
  const Shell shell;
  shell.write_file("gcc.cmake", "set(CMAKE_CXX_COMPILER_ID GNU)\nset(CMAKE_CXX_COMPILER_VERSION " +
                                    version + ")\n");
  return shell.run_command(
      cmake + " -S '" SOURCE_DIR "' -B build -DCMAKE_PROJECT_INCLUDE=$PWD/gcc.cmake " + options);
}

TEST(Build, RejectsOldGcc) {
  const ShellResult configured = configure_with_gcc("15.2.0");
  EXPECT_EQ(configured.exit_code, 1);
  EXPECT_TRUE(
      configured.stderr_text.contains("Pots needs GCC 16 or later, and this is GCC 15.2.0."))
      << configured;
}

TEST(Build, AcceptsMingw15) {
  EXPECT_EQ(configure_with_gcc("15.2.0", "-DMINGW=ON").exit_code, 0);
  EXPECT_TRUE(configure_with_gcc("14.3.0", "-DMINGW=ON").stderr_text.contains("needs GCC 16"));
}

TEST(Build, DisablesModuleScanning) {
  const Shell shell;
  if (shell.run_command("command -v ninja").exit_code != 0) GTEST_SKIP() << "needs ninja";
  ASSERT_EQ(shell.run_command(cmake + " -G Ninja -S '" SOURCE_DIR "' -B build").exit_code, 0);
  EXPECT_FALSE(read_file(shell.get_path("build/build.ninja")).contains("CXX_SCAN"));
}

TEST(Build, CheckerGivesOneErrorBelowCpp20) {
  for (const std::string standard : {"98", "14", "17"}) {
    const ShellResult errors = run_shell("'" CXX "' -std=c++" + standard +
                                         " -fsyntax-only '" CHECKER_FILE "' 2>&1 | grep 'error:'");
    EXPECT_EQ(std::ranges::count(errors.stdout_text, '\n'), 1) << errors;
    EXPECT_TRUE(errors.stdout_text.contains("needs C++20")) << errors;
  }
}

TEST(Build, SubprojectKeepsParentSettings) {
  const Shell shell;
  shell.write_file("CMakeLists.txt",
                   "cmake_minimum_required(VERSION 4.4)\nproject(parent CXX)\nenable_testing()\n"
                   "add_subdirectory(\"" SOURCE_DIR "\" pots)\n");
  const ShellResult configured =
      shell.run_command("unset CMAKE_BUILD_TYPE; " + cmake + " -S . -B build");
  ASSERT_EQ(configured.exit_code, 0) << configured;
  EXPECT_EQ(shell.run_command("grep '^CMAKE_BUILD_TYPE.*=.' build/CMakeCache.txt"),
            (ShellResult{1, "", ""}));
  EXPECT_EQ(shell.run_command("find build -name 'CPack*'"), (ShellResult{0, "", ""}));
  const ShellResult tests = shell.run_command("'" CTEST "' --test-dir build -N");
  EXPECT_TRUE(tests.stdout_text.contains("Total Tests: 0")) << tests;
}

}  // namespace
}  // namespace support
