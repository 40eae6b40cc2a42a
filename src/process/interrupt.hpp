// Defers Ctrl-C and other termination signals until destructors have cleaned up.
#pragma once

#include <atomic>
#include <csignal>
#include <iterator>

#include "process/windows_api.hpp"

namespace pots {

#ifdef _WIN32
constexpr int interrupt_signals[] = {SIGINT, SIGBREAK};  // closing the console raises SIGBREAK
#else
constexpr int interrupt_signals[] = {SIGHUP, SIGINT, SIGQUIT, SIGTERM};
#endif

inline std::atomic<int> pending_signal = 0;

extern "C" inline void record_signal(int signal) {
  pending_signal = signal;
#ifdef _WIN32
  // The C runtime has reset the handler. It runs on its own thread, and a closing console
  // terminates the process as soon as it returns.
  std::signal(signal, record_signal);
  Sleep(INFINITE);
#endif
}

struct InterruptException {};

inline void throw_if_interrupted() {
  if (pending_signal != 0) throw InterruptException();
}

// In its scope, a signal is only recorded. The destructor raises it again, so that the parent
// process sees it, and a shell loop over several solutions stops too.
class InterruptGuard {
 public:
  InterruptGuard() {
    for (std::size_t index = 0; index < std::size(interrupt_signals); ++index) {
      previous_[index] = std::signal(interrupt_signals[index], record_signal);
      if (previous_[index] == SIG_IGN) std::signal(interrupt_signals[index], SIG_IGN);  // nohup
    }
  }
  InterruptGuard(const InterruptGuard&) = delete;
  InterruptGuard& operator=(const InterruptGuard&) = delete;

  ~InterruptGuard() {
    for (std::size_t index = 0; index < std::size(interrupt_signals); ++index) {
      std::signal(interrupt_signals[index], previous_[index]);
    }
    if (pending_signal != 0) std::raise(pending_signal);
  }

 private:
  void (*previous_[std::size(interrupt_signals)])(int){};
};

}  // namespace pots
