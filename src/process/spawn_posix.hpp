// Spawns a child process on POSIX, in a process group of its own.
#pragma once

#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

#ifdef __linux__
#include <sys/prctl.h>
#endif

#include <algorithm>
#include <cerrno>
#include <csignal>
#include <cstdlib>
#include <ranges>
#include <string>
#include <string_view>
#include <vector>

#include "process/file_system.hpp"
#include "process/pipes_posix.hpp"

extern char** environ;  // NOLINT(readability-redundant-declaration): macOS does not declare it

namespace pots {

// Searches PATH. execvp would pass a file that it cannot execute, such as mine.py, to the shell.
inline std::string find_program(const std::string& name) {
  if (name.contains('/')) return name;
  const char* const variable = std::getenv("PATH");
  const std::string_view search_path = variable != nullptr ? variable : "/usr/bin:/bin";
  for (const auto directory : std::views::split(search_path, ':')) {
    std::string path(directory.empty() ? "." : std::string_view(directory));
    path += "/" + name;
    if (access(path.c_str(), X_OK) == 0 && is_file(path)) return path;
  }
  throw SpawnError(name, {ENOENT, std::generic_category()});
}

// Bounds a process while the monitor is suspended or dead. It is far above limits.cpu_time, because
// the kernel's count is in whole seconds and, under load, runs ahead of wait4's. One second after
// SIGXCPU, the hard limit sends SIGKILL.
inline rlimit get_cpu_rlimit(const Limits& limits) {
  const auto seconds = std::chrono::ceil<std::chrono::seconds>(2 * limits.cpu_time);
  const auto soft_limit = static_cast<rlim_t>(seconds.count());
  rlimit current{};
  if (getrlimit(RLIMIT_CPU, &current) != 0) throw make_io_error("read", "RLIMIT_CPU");
  return {std::min(soft_limit, current.rlim_max), std::min(soft_limit + 1, current.rlim_max)};
}

inline rlimit get_stack_rlimit(const Limits& limits) {
  rlimit stack{};
  if (getrlimit(RLIMIT_STACK, &stack) != 0) throw make_io_error("read", "RLIMIT_STACK");
  const auto min_bytes = static_cast<rlim_t>(limits.min_stack) * 1024;
  return {std::clamp(min_bytes, stack.rlim_cur, stack.rlim_max), stack.rlim_max};
}

// Prepared by the parent, because a vfork child must not allocate.
struct ChildContext {
  std::string program;
  std::vector<char*> argv;
  const std::string& directory;
  rlimit cpu_rlimit;
  rlimit stack_rlimit;
  const StandardPipes& pipes;
  Pipe error_pipe = make_pipe();  // a successful exec closes it
  Kilobytes inherited_rss = 0;    // set by the child, which shares the parent's memory
};

[[noreturn]] inline void run_child(ChildContext& context) {
#ifdef __linux__
  prctl(PR_SET_PDEATHSIG, SIGKILL);  // in case the parent gets SIGKILL
  // Linux includes a process's memory before exec, which is the parent's, in its max RSS.
  constexpr Kilobytes growth_before_exec = 512;
  rusage usage{};
  getrusage(RUSAGE_SELF, &usage);
  context.inherited_rss = usage.ru_maxrss + growth_before_exec;
#endif
  for (const int signal : {SIGPIPE, SIGXCPU, SIGXFSZ}) std::signal(signal, SIG_DFL);
  std::signal(SIGTSTP, SIG_IGN);  // Ctrl-Z before exec would block the parent in vfork
  const rlimit no_core_dump{0, 0};
  sigset_t no_signals;
  sigemptyset(&no_signals);
  const bool is_ready = setpgid(0, 0) == 0 && setrlimit(RLIMIT_CPU, &context.cpu_rlimit) == 0 &&
                        setrlimit(RLIMIT_STACK, &context.stack_rlimit) == 0 &&
                        setrlimit(RLIMIT_CORE, &no_core_dump) == 0 &&
                        (context.directory.empty() || chdir(context.directory.c_str()) == 0) &&
                        dup2(context.pipes.stdin_pipe.reader.get(), STDIN_FILENO) >= 0 &&
                        dup2(context.pipes.stdout_pipe.writer.get(), STDOUT_FILENO) >= 0 &&
                        dup2(context.pipes.stderr_pipe.writer.get(), STDERR_FILENO) >= 0 &&
                        sigprocmask(SIG_SETMASK, &no_signals, nullptr) == 0;
  if (is_ready) execve(context.program.c_str(), context.argv.data(), environ);
  const int error = errno;
  [[maybe_unused]] const ssize_t size =
      write(context.error_pipe.writer.get(), &error, sizeof error);
  _exit(1);
}

// fork would add 20% to a short run, and posix_spawn cannot set an rlimit.
inline pid_t fork_child(ChildContext& context) {
  sigset_t all_signals;
  sigset_t previous_mask;
  sigfillset(&all_signals);
  sigprocmask(SIG_SETMASK, &all_signals, &previous_mask);
#ifdef __APPLE__
  const pid_t pid = fork();  // vfork is deprecated there
#else
  const pid_t pid = vfork();  // NOLINT(clang-analyzer-security.insecureAPI.vfork)
#endif
  if (pid == 0) run_child(context);  // NOLINT(clang-analyzer-unix.Vfork): only system calls
  sigprocmask(SIG_SETMASK, &previous_mask, nullptr);
  if (pid < 0) throw make_io_error("create", "a process");
  return pid;
}

struct ChildProcess {
  pid_t pid;
  Kilobytes inherited_rss;  // a max RSS of up to this size may be the parent's
};

// Returns once the child has called exec. Throws SpawnError if that failed.
inline ChildProcess spawn_process(const Command& command, const std::string& directory,
                                  const StandardPipes& pipes, const Limits& limits) {
  ChildContext context{find_program(command[0]), {},   directory, get_cpu_rlimit(limits),
                       get_stack_rlimit(limits), pipes};
  if (!directory.empty()) context.program = std::filesystem::absolute(context.program);
  for (const std::string& argument : command)
    context.argv.push_back(const_cast<char*>(argument.c_str()));
  context.argv.push_back(nullptr);
  const pid_t pid = fork_child(context);

  context.error_pipe.writer.close();
  int error = 0;
  if (read_pipe(context.error_pipe, &error, sizeof error) == 0) return {pid, context.inherited_rss};
  waitpid(pid, nullptr, 0);
  throw SpawnError(command[0], {error, std::generic_category()});
}

}  // namespace pots
