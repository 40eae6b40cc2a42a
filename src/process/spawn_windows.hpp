// Spawns a child process on Windows, inside a job object.
#pragma once

#include <memory>
#include <string>
#include <vector>

#include "process/command_line.hpp"
#include "process/pipes_windows.hpp"

namespace pots {

// Closing the handle kills every process in the job, even if this process is terminated.
inline Handle create_job() {
  Handle job(CreateJobObjectA(nullptr, nullptr));
  check_api_call(job != nullptr, "create a job object");
  JOBOBJECT_EXTENDED_LIMIT_INFORMATION limits{};
  limits.BasicLimitInformation.LimitFlags =
      JOB_OBJECT_LIMIT_KILL_ON_JOB_CLOSE | JOB_OBJECT_LIMIT_DIE_ON_UNHANDLED_EXCEPTION;
  const BOOL is_set =
      SetInformationJobObject(job.get(), JobObjectExtendedLimitInformation, &limits, sizeof limits);
  check_api_call(is_set != FALSE, "create a job object");
  return job;
}

inline HANDLE make_inheritable(const Handle& handle) {
  check_api_call(
      SetHandleInformation(handle.get(), HANDLE_FLAG_INHERIT, HANDLE_FLAG_INHERIT) != FALSE,
      "create a pipe");
  return handle.get();
}

// The process is created in `job`, so it cannot escape between creation and assignment.
inline Handle spawn_process(const Command& command, const std::string& directory,
                            const StandardPipes& pipes, HANDLE job) {
  SIZE_T size = 0;
  InitializeProcThreadAttributeList(nullptr, 1, 0, &size);
  std::vector<char> storage(size);
  auto* const list = reinterpret_cast<LPPROC_THREAD_ATTRIBUTE_LIST>(storage.data());
  check_api_call(InitializeProcThreadAttributeList(list, 1, 0, &size) != FALSE, "create a process");
  const std::unique_ptr<_PROC_THREAD_ATTRIBUTE_LIST, decltype(&DeleteProcThreadAttributeList)>
      owner(list, DeleteProcThreadAttributeList);
  check_api_call(
      UpdateProcThreadAttribute(list, 0, PROC_THREAD_ATTRIBUTE_JOB_LIST, static_cast<void*>(&job),
                                sizeof job, nullptr, nullptr) != FALSE,
      "create a process");

  STARTUPINFOEXA startup{};
  startup.lpAttributeList = list;
  startup.StartupInfo.cb = sizeof startup;
  startup.StartupInfo.dwFlags = STARTF_USESTDHANDLES;
  startup.StartupInfo.hStdInput = make_inheritable(pipes.stdin_pipe.reader);
  startup.StartupInfo.hStdOutput = make_inheritable(pipes.stdout_pipe.writer);
  startup.StartupInfo.hStdError = make_inheritable(pipes.stderr_pipe.writer);

  SetErrorMode(SEM_FAILCRITICALERRORS | SEM_NOGPFAULTERRORBOX);  // inherited: no crash dialog
  // A new process group does not receive Ctrl-C, which would look like a crash.
  const DWORD flags = EXTENDED_STARTUPINFO_PRESENT | CREATE_NEW_PROCESS_GROUP;
  std::string command_line = join_arguments(command, quote_windows_argument);
  PROCESS_INFORMATION process{};
  if (CreateProcessA(nullptr, command_line.data(), nullptr, nullptr, TRUE, flags, nullptr,
                     directory.empty() ? nullptr : directory.c_str(), &startup.StartupInfo,
                     &process) == FALSE) {
    throw SpawnError(command[0], get_last_error());
  }
  CloseHandle(process.hThread);
  return Handle(process.hProcess);
}

}  // namespace pots
