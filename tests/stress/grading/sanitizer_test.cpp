// Reports in the forms that GCC's and Clang's sanitizers write.
#include "stress/grading/sanitizer.hpp"

#include <gtest/gtest.h>

#include "support/support.hpp"

namespace pots {
namespace {

class Sanitizer : public testing::Test {
 protected:
  // Writes the file, and returns its absolute path.
  std::string create_source(const std::string& name) const {
    create_directories(shell_.get_path(name).parent_path());
    shell_.write_file(name, "");
    return shell_.get_path(name);
  }

 private:
  support::Shell shell_;
};

const std::string header = "AddressSanitizer:DEADLYSIGNAL\n" + std::string(65, '=') +
                           "\n==7==ERROR: AddressSanitizer: SEGV on unknown address 0x0\n";

TEST_F(Sanitizer, SkipsLibraryFrames) {
  const std::string user_file = create_source("my code/mine.cpp");
  const SanitizerReport report =
      find_sanitizer_report(
          "debug\n" + header +
          "    #0 0x1 in __vfscanf_internal stdio-common/vfscanf-internal.c:1899\n"
          "    #1 0x2 in operator new(unsigned long) (/lib/libasan.so.8+0xb94f2)\n"
          "    #2 0x3 in std::queue<int>::front() " +
          create_source("include/queue") +
          ":7\n"
          "    #3 0x4 in go(int, int) " +
          user_file +
          ":9:22\n"
          "    #4 0x5 in main " +
          user_file + ":30:3\n")
          .value();
  EXPECT_EQ(report.preceding_stderr, "debug");
  EXPECT_EQ(report.message, "SEGV");
  EXPECT_EQ(report.user_location, user_file + ":9");
}

TEST_F(Sanitizer, UsesUbsanLocationUnlessInLibrary) {
  const std::string user_file = create_source("mine.cpp");
  const std::string rest =
      ":4:5: runtime error: division by zero\n    #1 0x5 in main " + user_file + ":30\n";
  EXPECT_EQ(find_sanitizer_report(user_file + rest).value().message, "division by zero");
  EXPECT_EQ(find_sanitizer_report(user_file + rest).value().user_location, user_file + ":4");
  EXPECT_EQ(find_sanitizer_report(create_source("include/vector") + rest).value().user_location,
            user_file + ":30");
}

TEST_F(Sanitizer, KeepsUnterminatedLineBeforeUbsan) {
  const std::string user_file = create_source("my code/mine.cpp");
  const std::string rest = ":4:5: runtime error: division by zero\n";
  for (const std::string& start :
       {"A=1" + user_file, "A=1 " + user_file, "A=1" + create_source("include/vector"),
        std::string("A=1 moved.cpp")}) {
    EXPECT_EQ(find_sanitizer_report(start + rest).value().preceding_stderr, "A=1") << start;
  }
  EXPECT_EQ(find_sanitizer_report("x\ny" + user_file + rest).value().preceding_stderr, "x\ny");
  EXPECT_EQ(find_sanitizer_report("A=1" + user_file + rest).value().user_location,
            user_file + ":4");
  EXPECT_EQ(find_sanitizer_report("moved.cpp" + rest).value().preceding_stderr, "");
}

TEST_F(Sanitizer, KeepsUnterminatedLineBeforeAsan) {
  for (const std::string text : {"", "A=1", "== A =="}) {
    EXPECT_EQ(find_sanitizer_report(text + header).value().preceding_stderr, text);
    const std::string no_signal = header.substr(header.find('='));
    EXPECT_EQ(find_sanitizer_report(text + no_signal).value().preceding_stderr, text);
  }
}

// A search from every token to the line's end would copy terabytes, and so never finish.
TEST_F(Sanitizer, BoundsPathSearchInLongLine) {
  const std::string user_file = create_source("mine.cpp");
  const std::string line =
      support::repeat_text("0 ", 5'000'000) + user_file + ":4:5: runtime error: x";
  EXPECT_EQ(find_sanitizer_report(line).value().user_location, user_file + ":4");
}

TEST_F(Sanitizer, GivesNoLocationWithoutDebugInfo) {
  EXPECT_EQ(
      find_sanitizer_report(header + "    #0 0x1 in main (mine+0x1256)\n").value().user_location,
      "");
}

TEST_F(Sanitizer, IgnoresOtherStderr) {
  for (const char* stderr_text : {"", "panic: runtime error: index out of range", "==ERROR: no",
                                  "AddressSanitizer: a word of debugging"}) {
    EXPECT_FALSE(find_sanitizer_report(stderr_text)) << stderr_text;
  }
}

}  // namespace
}  // namespace pots
