// Detects surviving processes without their PIDs: a pipe reaches EOF once all its writers exit.
#pragma once

#include <fcntl.h>
#include <gtest/gtest.h>
#include <sys/stat.h>
#include <unistd.h>

#include "support/support.hpp"

namespace support {

// In the shell's directory, `. ./start_child` opens the pipe and starts a background child that
// inherits it. Unless it is killed, the child runs until the test removes that directory.
class LivenessPipe {
 public:
  explicit LivenessPipe(const Shell& shell) {
    const std::filesystem::path path = shell.get_path("liveness");
    EXPECT_EQ(mkfifo(path.c_str(), 0600), 0);
    reader_ = open(path.c_str(), O_RDONLY | O_NONBLOCK | O_CLOEXEC);
    shell.write_file("start_child",
                     "exec 9<> liveness\n"
                     "while [ -p liveness ]; do sleep 1 9>&-; done &\n"
                     "echo >&9\n");
  }
  ~LivenessPipe() { close(reader_); }
  LivenessPipe(const LivenessPipe&) = delete;
  LivenessPipe& operator=(const LivenessPipe&) = delete;

  bool has_survivor() const {
    char bytes[4096];  // one for each child
    EXPECT_GT(read(reader_, bytes, sizeof bytes), 0) << "no child was started";
    return read(reader_, bytes, sizeof bytes) != 0;
  }

 private:
  int reader_;
};

}  // namespace support
