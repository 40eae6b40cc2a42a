// The three pipes that connect to a child's standard streams on Windows.
#pragma once

#include <string>
#include <string_view>

#include "process/run_result.hpp"
#include "process/windows_api.hpp"

namespace pots {

struct Pipe {
  Handle reader;
  Handle writer;
};

inline Pipe make_pipe() {
  constexpr DWORD buffer_bytes = 1 << 20;  // a full pipe blocks its writer until the next poll
  HANDLE reader = nullptr;
  HANDLE writer = nullptr;
  check_api_call(CreatePipe(&reader, &writer, nullptr, buffer_bytes) != FALSE, "create a pipe");
  return {Handle(reader), Handle(writer)};
}

// PeekNamedPipe fails on a pipe that is empty and has no writer.
inline DWORD count_buffered_bytes(const Pipe& pipe) {
  DWORD size = 0;
  return PeekNamedPipe(pipe.reader.get(), nullptr, 0, nullptr, &size, nullptr) != FALSE ? size : 0;
}

inline void drain_pipe(const Pipe& pipe, OutputBuffer& buffer) {
  DWORD size = count_buffered_bytes(pipe);
  if (size == 0) return;
  std::string text(size, '\0');
  check_api_call(ReadFile(pipe.reader.get(), text.data(), size, &size, nullptr) != FALSE,
                 "read a pipe");
  buffer.append({text.data(), size});
}

// The parent keeps the write ends of stdout and stderr open, so those pipes never break.
struct StandardPipes {
  Pipe stdin_pipe = make_pipe();
  Pipe stdout_pipe = make_pipe();
  Pipe stderr_pipe = make_pipe();

  explicit StandardPipes(std::string_view input) {
    auto size = static_cast<DWORD>(input.size());
    check_api_call(size == 0 || WriteFile(stdin_pipe.writer.get(), input.data(), size, &size,
                                          nullptr) != FALSE,
                   "write to a pipe");
    stdin_pipe.writer.reset();
  }

  bool has_output() const {
    return count_buffered_bytes(stdout_pipe) > 0 || count_buffered_bytes(stderr_pipe) > 0;
  }

  std::size_t count_unread_input() const { return count_buffered_bytes(stdin_pipe); }
};

}  // namespace pots
