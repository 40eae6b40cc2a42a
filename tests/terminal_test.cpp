// The programs at a real pseudo-terminal.
#include <gtest/gtest.h>

#include <chrono>
#include <thread>

#include "support/liveness_pipe.hpp"
#include "support/report_matchers.hpp"
#include "support/support.hpp"
#include "support/terminal.hpp"

namespace support {
namespace {

TEST(Terminal, AnswersOnEnter) {
  for (const char* program : {"pots", "submission98"}) {
    const Shell shell;
    Terminal terminal(shell.make_script(std::string("exec ") + program));
    terminal.send_keys("3 5 2\n");
    EXPECT_TRUE(terminal.wait_for_output("2\r\nFILL(2)\r\nPOUR(2,1)\r\n")) << program;
    terminal.send_keys("4 6\n3 \n");
    EXPECT_TRUE(terminal.wait_for_output("impossible\r\n")) << program;
    terminal.send_keys("\x04");
    EXPECT_EQ(terminal.wait_for_exit(), 0) << program;
  }
}

TEST(Terminal, AnswersOnEnterIfOnlyOneStreamIsTerminal) {
  for (const char* command : {"cat | pots", "pots | cat"}) {
    const Shell shell;
    Terminal terminal(shell.make_script(command));
    terminal.send_keys("4 6 3\n");
    EXPECT_TRUE(terminal.wait_for_output("impossible\r\n")) << command;
    terminal.send_keys("\x04");
    EXPECT_EQ(terminal.wait_for_exit(), 0) << command;
  }
}

TEST(Terminal, PrintsTraceAndErrorOnEnter) {
  const Shell shell;
  Terminal terminal(shell.make_script("exec pots --trace"));
  terminal.send_keys("3,5,4\n");
  EXPECT_TRUE(terminal.wait_for_output("<- 4\r\n"));
  terminal.send_keys("1,200\n");
  EXPECT_TRUE(terminal.wait_for_output("pots: line 2: a comma"));
  EXPECT_EQ(terminal.wait_for_exit(), 1);
}

TEST(Terminal, StressShowsProgressAndCleansUpOnCtrlC) {
  const Shell shell;
  const LivenessPipe liveness(shell);
  shell.write_file("slow", "trap '' INT HUP; . ./start_child; echo started > /dev/tty; wait\n");
  Terminal terminal(shell.make_script("exec pots-stress sh slow"));
  EXPECT_TRUE(terminal.wait_for_output("\rTest 1 of " + test_count + ": 1 1 1 "));
  EXPECT_TRUE(terminal.wait_for_output("started"));
  terminal.send_keys("\x03");
  EXPECT_EQ(terminal.wait_for_exit(), 130);
  EXPECT_TRUE(terminal.wait_for_output("\r" + std::string(40, ' ') + "\r"));
  EXPECT_FALSE(terminal.wait_for_output(" on test "));
  EXPECT_FALSE(liveness.has_survivor());
}

TEST(Terminal, StressCleansUpOnEarlyCtrlC) {
  const Shell shell;
  const LivenessPipe liveness(shell);
  shell.write_file("mine", ". ./start_child; exec pots\n");
  for (int delay = 0; delay < 40; ++delay) {
    Terminal terminal(shell.make_script("exec pots-stress sh mine"));
    ASSERT_TRUE(
        terminal.wait_for_output(delay < 39 ? "Test 1" : "Test 2"));  // at least one complete run
    std::this_thread::sleep_for(std::chrono::milliseconds(delay));
    terminal.send_keys("\x03");
    EXPECT_EQ(terminal.wait_for_exit(), 130) << delay;
  }
  EXPECT_FALSE(liveness.has_survivor());
}

}  // namespace
}  // namespace support
