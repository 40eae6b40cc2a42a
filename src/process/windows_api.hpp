// The API of Windows 10 and later, with its errors as exceptions. Empty on other systems.
#pragma once

#ifdef _WIN32
#undef _WIN32_WINNT
#define _WIN32_WINNT 0x0A00  // NOLINT(bugprone-reserved-identifier,cert-dcl37-c,cert-dcl51-cpp)
#define NOMINMAX 1
#define WIN32_LEAN_AND_MEAN
#include <windows.h>

#include <memory>
#include <string>
#include <system_error>

namespace pots {

inline std::error_code get_last_error() {
  return {static_cast<int>(GetLastError()), std::system_category()};
}

inline void check_api_call(bool succeeded, const char* action) {
  if (succeeded) return;
  const std::error_code reason = get_last_error();
  throw std::system_error(reason, std::string("cannot ") + action);
}

struct HandleCloser {
  void operator()(HANDLE handle) const { CloseHandle(handle); }
};
using Handle = std::unique_ptr<void, HandleCloser>;

}  // namespace pots
#endif
