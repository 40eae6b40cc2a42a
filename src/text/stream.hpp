// C streams and their error messages.
#pragma once

#include <cerrno>
#include <cstdint>
#include <cstdio>
#include <new>
#include <string>
#include <system_error>

#ifdef _WIN32
#include <fcntl.h>
#include <io.h>
#endif

namespace pots {

using LineNumber = std::uint64_t;  // from 1

// In text mode, Windows treats Ctrl-Z as EOF.
inline std::FILE* set_binary_mode(std::FILE* file) {
#ifdef _WIN32
  _setmode(_fileno(file), _O_BINARY);
#endif
  return file;
}

// The message is "cannot ACTION NAME: REASON", with the reason from errno.
inline std::system_error make_io_error(const char* action, const char* name) {
  const std::error_code reason(errno, std::generic_category());
  return {reason, std::string("cannot ") + action + " " + name};
}

inline const char* get_error_message(const std::exception& error) {
  const bool is_out_of_memory = dynamic_cast<const std::bad_alloc*>(&error) != nullptr;
  return is_out_of_memory ? "not enough memory for these capacities" : error.what();
}

inline void flush_stdout() {
  if (std::fflush(stdout) != 0 || std::ferror(stdout) != 0)
    throw make_io_error("write", "to stdout");
}

}  // namespace pots
