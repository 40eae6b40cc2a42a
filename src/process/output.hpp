// Writes to stdout, and tells a closed pipe from other write errors.
#pragma once

#include <cerrno>
#include <csignal>
#include <cstdio>
#include <string>

#include "process/windows_api.hpp"
#include "text/stream.hpp"

namespace pots {

// Writes and flushes. Returns false at a closed pipe; any other error throws std::system_error.
inline bool write_output(const std::string& text) {
#ifndef _WIN32
  std::signal(SIGXFSZ, SIG_IGN);  // so that the file size limit gives an ordinary write error
#endif
  if (std::fputs(text.c_str(), stdout) >= 0 && std::fflush(stdout) == 0) return true;
#ifdef _WIN32
  // For a closed pipe, errno is often just EINVAL.
  if (GetFileType(GetStdHandle(STD_OUTPUT_HANDLE)) == FILE_TYPE_PIPE) return false;
#endif
  if (errno == EPIPE) return false;
  throw make_io_error("write", "to stdout");
}

}  // namespace pots
