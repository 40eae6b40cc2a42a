// A running command and all its descendants, on Linux and macOS.
#pragma once

#include <poll.h>
#include <sys/resource.h>
#include <sys/wait.h>

#include <algorithm>
#include <cassert>
#include <csignal>
#include <string>
#include <thread>
#include <utility>
#include <vector>

#include "process/process_info_posix.hpp"
#include "process/spawn_posix.hpp"

namespace pots {

inline std::string format_signal(int signal) {
  constexpr std::pair<int, const char*> names[] = {
      {SIGABRT, "SIGABRT"}, {SIGBUS, "SIGBUS"},   {SIGFPE, "SIGFPE"},   {SIGILL, "SIGILL"},
      {SIGKILL, "SIGKILL"}, {SIGPIPE, "SIGPIPE"}, {SIGSEGV, "SIGSEGV"}, {SIGTERM, "SIGTERM"},
      {SIGTRAP, "SIGTRAP"}, {SIGXCPU, "SIGXCPU"}, {SIGXFSZ, "SIGXFSZ"}};
  for (const auto& [number, name] : names) {
    if (number == signal) return std::string("signal ") + name;
  }
  return "signal " + std::to_string(signal);
}

inline Duration convert_timeval(timeval time) {
  return std::chrono::seconds(time.tv_sec) + std::chrono::microseconds(time.tv_usec);
}

class ProcessTree {
 public:
  ProcessTree(const Command& command, std::string_view input, const Limits& limits,
              const std::string& directory)
      : pipes_(input), cpu_rlimit_(get_cpu_rlimit(limits)) {
#ifdef __linux__
    // Orphaned descendants are reparented to this process, so kill_all can find them.
    prctl(PR_SET_CHILD_SUBREAPER, 1);
#endif
    std::signal(SIGCHLD, SIG_DFL);  // if it is ignored, a child leaves no exit status
    root_ = spawn_process(command, directory, pipes_, limits);
    pipes_.stdout_pipe.writer.close();
  }

  ~ProcessTree() {
    RunResult discarded;
    if (root_.pid != 0) kill_all(discarded);
  }

  const StandardPipes& pipes() const { return pipes_; }

  // The root stays unreaped, so that its process group ID cannot be reused.
  bool has_root_exited() const {
    siginfo_t info{};
    if (waitid(P_PID, static_cast<id_t>(root_.pid), &info, WEXITED | WNOHANG | WNOWAIT) != 0) {
      throw make_io_error("wait for", "a process");
    }
    return info.si_pid == root_.pid;
  }

  // Returns at a signal, at output or EOF on stdout, at output on stderr, or after poll_interval.
  void wait_for_event() const {
    pollfd requests[] = {{pipes_.stdout_pipe.reader.get(), POLLIN, 0},
                         {pipes_.stderr_pipe.reader.get(), POLLIN, 0}};
    const int timeout_ms = static_cast<int>(poll_interval.count());
    if (poll(requests, std::size(requests), timeout_ms) < 0 && errno != EINTR) {
      throw make_io_error("wait for", "a process");
    }
    // EOF usually comes just before the exit. If it does not, the pause prevents a busy loop.
    if ((requests[0].revents & POLLHUP) != 0)
      std::this_thread::sleep_for(std::chrono::microseconds(10));
  }

  // A parent is read before its children, so a child that it reaps meanwhile is not counted twice.
  void update_usage(ResourceUsage& usage) const {
    std::vector<pid_t> descendants = list_orphans();
    descendants.push_back(root_.pid);
    Duration cpu_time{};
    for (std::size_t index = 0; index < descendants.size(); ++index) {
      const ProcessUsage process = read_process_usage(descendants[index]);
      cpu_time += process.cpu_time;
      usage.max_rss = std::max(usage.max_rss, process.current_rss);
      descendants.append_range(list_children(descendants[index]));
    }
    usage.cpu_time = std::max(usage.cpu_time, cpu_time);
  }

  // Kills and reaps every process. Stores the final usage, and how the root terminated.
  void kill_all(RunResult& result) {
    const Duration polled_cpu_time = std::exchange(result.usage.cpu_time, {});
    kill(-root_.pid, SIGKILL);
    kill(root_.pid, SIGKILL);
    const int status = reap_process(std::exchange(root_.pid, 0), result.usage);
    // Killing an orphan reparents its own children to this process.
    for (auto orphans = list_orphans(); !orphans.empty(); orphans = list_orphans()) {
      for (const pid_t orphan : orphans) {
        if (kill(orphan, SIGKILL) == 0) {
          reap_process(orphan, result.usage);
        } else {
          unrelated_children_.push_back(orphan);  // another user's, as under sudo
        }
      }
    }
    result.usage.cpu_time = std::max(result.usage.cpu_time, polled_cpu_time);

    if (WIFEXITED(status)) {
      result.exit_code = WEXITSTATUS(status);
      return;
    }
    result.crash_cause = format_signal(WTERMSIG(status));
    if (WTERMSIG(status) == SIGXCPU) {
      // By the kernel's count the root reached its rlimit, whatever wait4 reports.
      const std::chrono::seconds soft_limit(cpu_rlimit_.rlim_cur);
      result.usage.cpu_time = std::max<Duration>(result.usage.cpu_time, soft_limit);
      result.was_killed = true;
    }
  }

 private:
  // The descendants that have been reparented to this process.
  std::vector<pid_t> list_orphans() const {
    std::vector<pid_t> children = list_own_children();
    std::erase_if(children, [&](pid_t child) {
      return child == root_.pid || std::ranges::contains(unrelated_children_, child);
    });
    return children;
  }

  // `pid` must have exited or been killed. Adds its usage to `total`, and returns its wait status.
  int reap_process(pid_t pid, ResourceUsage& total) const {
    int status = 0;
    rusage usage{};
    [[maybe_unused]] const pid_t reaped = wait4(pid, &status, 0, &usage);
    assert(reaped == pid);
#ifdef __APPLE__
    usage.ru_maxrss /= 1024;  // macOS counts bytes
#endif
    total.cpu_time += convert_timeval(usage.ru_utime) + convert_timeval(usage.ru_stime);
    Kilobytes& peak = usage.ru_maxrss > root_.inherited_rss ? total.max_rss : total.max_rss_bound;
    peak = std::max<Kilobytes>(peak, usage.ru_maxrss);
    return status;
  }

  StandardPipes pipes_;
  rlimit cpu_rlimit_;
  // This process can inherit children from a shell, such as tee in: pots-stress ./mine > >(tee log)
  std::vector<pid_t> unrelated_children_ = list_own_children();
  ChildProcess root_{};  // its pid is 0 once it is reaped
};

}  // namespace pots
