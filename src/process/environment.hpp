// Sets the environment that child processes inherit.
#pragma once

#include <cstdlib>
#include <string>

#include "process/windows_api.hpp"
#include "text/stream.hpp"

namespace pots {

inline void set_environment_variable(const char* name, const std::string& value) {
#ifdef _WIN32
  check_api_call(SetEnvironmentVariableA(name, value.c_str()) != FALSE, "set a variable");
#else
  if (setenv(name, value.c_str(), 1) != 0) throw make_io_error("set", name);
#endif
}

}  // namespace pots
