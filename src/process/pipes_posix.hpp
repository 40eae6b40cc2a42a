// POSIX pipes, and the three that connect to a child's standard streams.
#pragma once

#include <fcntl.h>
#include <unistd.h>

#include <cerrno>
#include <string_view>
#include <utility>

#include "process/run_result.hpp"
#include "text/stream.hpp"

namespace pots {

class FileDescriptor {
 public:
  explicit FileDescriptor(int number) : number_(number) {}
  FileDescriptor(FileDescriptor&& other) noexcept : number_(std::exchange(other.number_, -1)) {}
  ~FileDescriptor() { close(); }

  int get() const { return number_; }

  void close() {
    if (number_ >= 0) ::close(std::exchange(number_, -1));
  }

 private:
  int number_;  // -1 once closed
};

struct Pipe {
  FileDescriptor reader;
  FileDescriptor writer;
};

// The duplicate is close-on-exec, and is never 0, 1 or 2, even if a standard stream is closed.
inline FileDescriptor duplicate_descriptor(const FileDescriptor& original) {
  const int duplicate = fcntl(original.get(), F_DUPFD_CLOEXEC, STDERR_FILENO + 1);
  if (duplicate < 0) throw make_io_error("create", "a pipe");
  return FileDescriptor(duplicate);
}

inline Pipe make_pipe() {
  int ends[2];
  if (pipe(ends) != 0) throw make_io_error("create", "a pipe");
  const Pipe original{FileDescriptor(ends[0]), FileDescriptor(ends[1])};
  return {duplicate_descriptor(original.reader), duplicate_descriptor(original.writer)};
}

inline void set_nonblocking(const FileDescriptor& descriptor) {
  if (fcntl(descriptor.get(), F_SETFL, O_NONBLOCK) != 0) throw make_io_error("create", "a pipe");
}

// Returns 0 at EOF, and if a nonblocking pipe is empty.
inline std::size_t read_pipe(const Pipe& source, void* destination, std::size_t max_size) {
  const ssize_t size = read(source.reader.get(), destination, max_size);
  if (size < 0 && errno != EAGAIN) throw make_io_error("read", "a pipe");
  return size < 0 ? 0 : static_cast<std::size_t>(size);
}

// The number of reads is bounded, as a writer may keep the pipe full.
inline void drain_pipe(const Pipe& source, OutputBuffer& buffer) {
  char text[1 << 16];
  for (int read_count = 0; read_count < 16; ++read_count) {
    const std::size_t size = read_pipe(source, text, sizeof text);
    if (size == 0) return;
    buffer.append({text, size});
  }
}

// The parent keeps the write end of stderr open, so poll never reports EOF on it.
struct StandardPipes {
  Pipe stdin_pipe = make_pipe();
  Pipe stdout_pipe = make_pipe();
  Pipe stderr_pipe = make_pipe();

  explicit StandardPipes(std::string_view input) {
    if (write(stdin_pipe.writer.get(), input.data(), input.size()) < 0)
      throw make_io_error("write", "to a pipe");
    stdin_pipe.writer.close();
    set_nonblocking(stdout_pipe.reader);
    set_nonblocking(stderr_pipe.reader);
  }

  // The write end of stdin is closed, so this cannot block.
  std::size_t count_unread_input() const {
    char text[max_input_bytes];
    return read_pipe(stdin_pipe, text, sizeof text);
  }
};

}  // namespace pots
