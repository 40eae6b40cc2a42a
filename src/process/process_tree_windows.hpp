// A running command and all its descendants, on Windows.
#pragma once

#include "process/windows_api.hpp"

#include <psapi.h>

#include <algorithm>
#include <cstdio>
#include <ratio>
#include <string>
#include <utility>
#include <vector>

#include "process/spawn_windows.hpp"

namespace pots {

// A crash leaves its exception code as the exit code. Returns "" for any other `exit_code`.
inline std::string format_exception(DWORD exit_code) {
  constexpr std::pair<DWORD, const char*> names[] = {{0xC0000005, "an access violation"},
                                                     {0xC000001D, "an illegal instruction"},
                                                     {0xC0000094, "a division by zero"},
                                                     {0xC00000FD, "a stack overflow"},
                                                     {0xC000007B, "an invalid DLL"},
                                                     {0xC0000135, "a missing DLL"},
                                                     {0xC0000139, "a missing DLL function"},
                                                     {0xC0000374, "heap corruption"},
                                                     {0xC0000409, "an abort or a buffer overrun"}};
  if (exit_code >> 28 != 0xC) return "";
  char suffix[16];
  std::snprintf(suffix, sizeof suffix, " (0x%08lX)", exit_code);
  for (const auto& [code, name] : names) {
    if (code == exit_code) return std::string(name) + suffix;
  }
  return std::string("an exception") + suffix;
}

// The working set is resident memory. A job's own peak is committed memory, such as a JVM's heap.
inline Kilobytes get_peak_working_set(const Handle& process) {
  PROCESS_MEMORY_COUNTERS counters{};
  if (GetProcessMemoryInfo(process.get(), &counters, sizeof counters) == FALSE) return 0;
  return static_cast<Kilobytes>(counters.PeakWorkingSetSize / 1024);
}

class ProcessTree {
 public:
  ProcessTree(const Command& command, std::string_view input, const Limits& /*limits*/,
              const std::string& directory)
      : pipes_(input), root_(spawn_process(command, directory, pipes_, job_.get())) {}

  ~ProcessTree() { terminate_job(); }

  const StandardPipes& pipes() const { return pipes_; }

  bool has_root_exited() const {
    const DWORD state = WaitForSingleObject(root_.get(), 0);
    check_api_call(state != WAIT_FAILED, "wait for a process");
    return state == WAIT_OBJECT_0;
  }

  // Returns at once if there is output to read, and else at the root's exit or after poll_interval.
  void wait_for_event() const {
    if (!pipes_.has_output())
      WaitForSingleObject(root_.get(), static_cast<DWORD>(poll_interval.count()));
  }

  void update_usage(ResourceUsage& usage) const {
    JOBOBJECT_BASIC_ACCOUNTING_INFORMATION totals{};
    const BOOL is_read = QueryInformationJobObject(job_.get(), JobObjectBasicAccountingInformation,
                                                   &totals, sizeof totals, nullptr);
    check_api_call(is_read != FALSE, "measure the CPU time");
    using Ticks = std::chrono::duration<LONGLONG, std::ratio<1, 10'000'000>>;
    const Ticks ticks(totals.TotalUserTime.QuadPart + totals.TotalKernelTime.QuadPart);
    usage.cpu_time = std::chrono::duration_cast<Duration>(ticks);
    usage.max_rss = std::max(usage.max_rss, get_peak_working_set(root_));
    // A launcher, such as py, runs the solution as its child.
    for (const Handle& process : open_processes()) {
      usage.max_rss = std::max(usage.max_rss, get_peak_working_set(process));
    }
  }

  // Kills every process. Stores the final usage, and how the root terminated.
  void kill_all(RunResult& result) const {
    update_usage(result.usage);
    terminate_job();
    DWORD exit_code = 0;
    check_api_call(GetExitCodeProcess(root_.get(), &exit_code) != FALSE, "get an exit code");
    result.exit_code = static_cast<int>(exit_code);
    result.crash_cause = format_exception(exit_code);
  }

 private:
  // Those of the job that are still running.
  std::vector<Handle> open_processes() const {
    struct {
      DWORD assigned_count;
      DWORD listed_count;
      ULONG_PTR ids[256];
    } list{};  // a JOBOBJECT_BASIC_PROCESS_ID_LIST with a longer array
    QueryInformationJobObject(job_.get(), JobObjectBasicProcessIdList, &list, sizeof list, nullptr);
    std::vector<Handle> processes;
    for (DWORD index = 0; index < list.listed_count; ++index) {
      const auto id = static_cast<DWORD>(list.ids[index]);
      Handle process(OpenProcess(PROCESS_QUERY_LIMITED_INFORMATION | SYNCHRONIZE, FALSE, id));
      if (process != nullptr) processes.push_back(std::move(process));
    }
    return processes;
  }

  // Termination is asynchronous, and a running executable cannot be deleted, so this waits.
  void terminate_job() const {
    constexpr DWORD timeout_ms = 10'000;
    const std::vector<Handle> processes = open_processes();
    TerminateJobObject(job_.get(), 1);
    for (const Handle& process : processes) WaitForSingleObject(process.get(), timeout_ms);
  }

  StandardPipes pipes_;
  Handle job_ = create_job();
  Handle root_;
};

}  // namespace pots
