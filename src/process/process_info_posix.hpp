// The children and the resource usage of a running process, from /proc or macOS's libproc.
#pragma once

#include <dirent.h>
#include <sys/wait.h>
#include <unistd.h>

#ifdef __APPLE__
#include <libproc.h>
#include <mach/mach_time.h>
#endif

#include <cstdlib>
#include <memory>
#include <string>
#include <vector>

#include "process/file_system.hpp"
#include "process/run_result.hpp"
#include "text/strings.hpp"

namespace pots {

// Returns the space-separated fields as integers, skipping everything up to the last ')', which
// ends the program name in a stat file. The result is empty if the process no longer exists.
inline std::vector<long long> read_proc_fields(const std::string& path) {
  const std::string text = read_file_prefix(path, 1 << 14).value_or("");
  std::vector<long long> fields;
  for (const std::string& field : split_text(text.substr(text.rfind(')') + 1), ' ')) {
    if (!field.empty()) fields.push_back(std::strtoll(field.c_str(), nullptr, 10));
  }
  return fields;
}

// Linux lists children by the thread that created them. Without /proc, the result is empty.
inline std::vector<pid_t> list_children(pid_t parent) {
  const std::string directory = "/proc/" + std::to_string(parent) + "/task/";
  const std::unique_ptr<DIR, int (*)(DIR*)> threads(opendir(directory.c_str()), closedir);
  if (threads == nullptr) return {};
  std::vector<pid_t> children;
  while (const dirent* const thread = readdir(threads.get())) {
    for (const long long child : read_proc_fields(directory + thread->d_name + "/children")) {
      children.push_back(static_cast<pid_t>(child));
    }
  }
  return children;
}

// waitid is far cheaper than reading /proc, and most runs leave no process behind.
inline std::vector<pid_t> list_own_children() {
  siginfo_t info{};
  const bool has_children = waitid(P_ALL, 0, &info, WEXITED | WNOHANG | WNOWAIT) == 0;
  return has_children ? list_children(getpid()) : std::vector<pid_t>();
}

struct ProcessUsage {
  Duration cpu_time;  // including that of reaped children
  Kilobytes current_rss;
};

// Both values are 0 on an error.
inline ProcessUsage read_process_usage(pid_t pid) {
#ifdef __APPLE__
  rusage_info_v2 info{};
  proc_pid_rusage(pid, RUSAGE_INFO_V2, reinterpret_cast<rusage_info_t*>(&info));
  mach_timebase_info_data_t timebase{};
  mach_timebase_info(&timebase);
  const auto ticks =
      info.ri_user_time + info.ri_system_time + info.ri_child_user_time + info.ri_child_system_time;
  return {Duration(ticks * timebase.numer / timebase.denom / 1000),
          static_cast<Kilobytes>(info.ri_resident_size / 1024)};
#else
  // Indices are counted from the state field.
  enum StatField { utime = 11, stime = 12, cutime = 13, cstime = 14, rss = 21 };
  const std::vector<long long> stat = read_proc_fields("/proc/" + std::to_string(pid) + "/stat");
  if (stat.size() <= rss) return {};
  const long long ticks = stat[utime] + stat[stime] + stat[cutime] + stat[cstime];
  return {Duration(std::chrono::seconds(ticks)) / sysconf(_SC_CLK_TCK),
          stat[rss] * sysconf(_SC_PAGESIZE) / 1024};
#endif
}

}  // namespace pots
