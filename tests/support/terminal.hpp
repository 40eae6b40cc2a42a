// Runs a shell script at a pseudo-terminal, as a user at a keyboard would.
#pragma once

#include <fcntl.h>
#include <poll.h>
#include <sys/ioctl.h>
#include <sys/wait.h>
#include <unistd.h>

#include <chrono>
#include <csignal>
#include <cstdlib>
#include <stdexcept>
#include <string>
#include <thread>

namespace support {

class Terminal {
 public:
  explicit Terminal(const std::string& script) : master_(posix_openpt(O_RDWR | O_NOCTTY)) {
    if (master_ < 0 || grantpt(master_) != 0 || unlockpt(master_) != 0) {
      throw std::runtime_error("no pseudo-terminal");
    }
    const int slave = open(ptsname(master_), O_RDWR | O_NOCTTY);
    if (slave < 0) throw std::runtime_error("cannot open the pseudo-terminal");
    child_pid_ = fork();
    if (child_pid_ == 0) {
      close(master_);
      setsid();
      ioctl(slave, TIOCSCTTY, 0);
      for (const int stream : {0, 1, 2}) dup2(slave, stream);
      std::signal(SIGINT, SIG_DFL);  // tests that run in the background inherit it as ignored
      execl("/bin/sh", "sh", "-c", script.c_str(), nullptr);
      _exit(127);
    }
    close(slave);
    if (child_pid_ < 0) throw std::runtime_error("cannot fork");
  }
  ~Terminal() {
    close(master_);
    if (child_pid_ == 0) return;
    kill(child_pid_, SIGKILL);  // it is unreaped, so its PID cannot have been reused
    waitpid(child_pid_, nullptr, 0);
  }
  Terminal(const Terminal&) = delete;
  Terminal& operator=(const Terminal&) = delete;

  void send_keys(const std::string& keys) const {
    if (write(master_, keys.data(), keys.size()) < 0)
      throw std::runtime_error("cannot write to the terminal");
  }

  // Waits for `text` to appear. Returns false at EOF or after the timeout.
  bool wait_for_output(const std::string& text) {
    const Clock::time_point deadline = Clock::now() + timeout;
    while (!output_.contains(text)) {
      if (!read_output(deadline)) return false;
    }
    return true;
  }

  // Returns the exit code as a shell reports it. Throws after the timeout.
  int wait_for_exit() {
    const Clock::time_point deadline = Clock::now() + timeout;
    while (read_output(deadline)) continue;
    int status = 0;
    while (waitpid(child_pid_, &status, WNOHANG) == 0) {
      if (Clock::now() > deadline) throw std::runtime_error("the script did not exit in time");
      std::this_thread::sleep_for(std::chrono::milliseconds(1));
    }
    child_pid_ = 0;
    return WIFSIGNALED(status) ? 128 + WTERMSIG(status) : WEXITSTATUS(status);
  }

 private:
  using Clock = std::chrono::steady_clock;
  static constexpr std::chrono::seconds timeout{60};  // only a failing test waits this long

  // Returns false at EOF or at `deadline`.
  bool read_output(Clock::time_point deadline) {
    const auto remaining = std::chrono::ceil<std::chrono::milliseconds>(deadline - Clock::now());
    const int timeout_ms = static_cast<int>(remaining.count());
    pollfd request{master_, POLLIN, 0};
    if (timeout_ms <= 0 || poll(&request, 1, timeout_ms) <= 0) return false;
    char text[4096];
    const ssize_t size = read(master_, text, sizeof text);
    if (size > 0) output_.append(text, size);
    return size > 0;
  }

  int master_;
  pid_t child_pid_;  // 0 once it is reaped
  std::string output_;
};

}  // namespace support
