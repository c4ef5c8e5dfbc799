#include "system/child_process.hpp"

#include <array>
#include <atomic>
#include <cstdio>
#include <mutex>

#include "system/codes.hpp"
#include "system/file.hpp"
#include "system/windows/win32.hpp"

namespace kaeshi::impl {
namespace {

using std::chrono::milliseconds;

constexpr DWORD kPipeBytes = 64 << 10;

struct Pipe {
  win32::Handle ours;
  win32::Handle theirs;
};

// Only a named pipe can be read with a time limit.
Pipe openChildPipe(DWORD ourAccess, DWORD ourMode, DWORD theirAccess) {
  static std::atomic<int> count = 0;
  const std::wstring name = LR"(\\.\pipe\kaeshi-)" + std::to_wstring(GetCurrentProcessId()) + L"-" +
                            std::to_wstring(++count);
  SECURITY_ATTRIBUTES inherited{sizeof inherited, nullptr, TRUE};
  Pipe pipe;
  pipe.ours = win32::own(CreateNamedPipeW(name.c_str(), ourAccess | FILE_FLAG_FIRST_PIPE_INSTANCE,
                                          ourMode | PIPE_REJECT_REMOTE_CLIENTS, 1, kPipeBytes,
                                          kPipeBytes, 0, nullptr));
  if (pipe.ours) {
    pipe.theirs = win32::own(
        CreateFileW(name.c_str(), theirAccess, 0, &inherited, OPEN_EXISTING, 0, nullptr));
  }
  if (!pipe.theirs) throw Error(codes::kCannotOpenPipe, causeOf(win32::lastError()));
  return pipe;
}

// As the C library splits a command line: backslashes are special only before a quote. A plain
// word stays bare, for the programs that read the line themselves.
std::wstring quotedArgument(const std::wstring& argument) {
  if (!argument.empty() && argument.find_first_of(L" \t\n\"") == std::wstring::npos)
    return argument;
  std::wstring text = L"\"";
  std::size_t backslashes = 0;
  for (const wchar_t c : argument) {
    if (c == L'"') text.append(backslashes + 1, L'\\');
    backslashes = c == L'\\' ? backslashes + 1 : 0;
    text += c;
  }
  return text.append(backslashes, L'\\') + L'"';
}

// Its processes end when it is closed, even by our own death.
win32::Handle makeJob() {
  win32::Handle job = win32::own(CreateJobObjectW(nullptr, nullptr));
  JOBOBJECT_EXTENDED_LIMIT_INFORMATION limits{};
  limits.BasicLimitInformation.LimitFlags =
      JOB_OBJECT_LIMIT_KILL_ON_JOB_CLOSE | JOB_OBJECT_LIMIT_DIE_ON_UNHANDLED_EXCEPTION;
  SetInformationJobObject(job.get(), JobObjectExtendedLimitInformation, &limits, sizeof limits);
  return job;
}

}  // namespace

struct ChildProcess::Handles {
  win32::Handle job = makeJob();
  win32::Handle process;
  // We keep the child's end open too, so that only a full pipe fails a write.
  Pipe input;
  win32::Handle output;
  win32::Handle arrived = win32::own(CreateEventW(nullptr, TRUE, FALSE, nullptr));
};

ChildProcess::ChildProcess(const std::vector<std::string>& arguments,
                           const std::filesystem::path& directory)
    : handles_(std::make_unique<Handles>()) {
  std::filesystem::path program = arguments.at(0);
  if (!program.has_extension()) program += ".exe";
  std::wstring line = quotedArgument(locate(program, directory).make_preferred().native());
  for (std::size_t i = 1; i < arguments.size(); ++i) {
    line += L' ' + quotedArgument(win32::widened(arguments[i]));
  }

  // Another thread's child would inherit the ends that are meant for this one.
  static std::mutex starting;
  const std::scoped_lock lock(starting);
  Pipe input = openChildPipe(PIPE_ACCESS_OUTBOUND, PIPE_NOWAIT, GENERIC_READ);
  Pipe output = openChildPipe(PIPE_ACCESS_INBOUND | FILE_FLAG_OVERLAPPED, PIPE_WAIT,
                              GENERIC_WRITE | FILE_READ_ATTRIBUTES);
  STARTUPINFOW startup{};
  startup.cb = sizeof startup;
  startup.dwFlags = STARTF_USESTDHANDLES;
  startup.hStdInput = input.theirs.get();
  startup.hStdOutput = output.theirs.get();
  startup.hStdError = GetStdHandle(STD_ERROR_HANDLE);
  PROCESS_INFORMATION started{};
  // In a group of its own it misses our Ctrl-C. Suspended, it starts nothing outside the job.
  if (CreateProcessW(nullptr, line.data(), nullptr, nullptr, TRUE,
                     CREATE_NEW_PROCESS_GROUP | CREATE_SUSPENDED, nullptr,
                     directory.empty() ? nullptr : directory.c_str(), &startup, &started) == 0) {
    const int cause = win32::lastError();
    throw Error(arguments[0] + ": cannot start: " + causeOf(cause).english());
  }
  handles_->process = win32::own(started.hProcess);
  AssignProcessToJobObject(handles_->job.get(), started.hProcess);
  ResumeThread(win32::own(started.hThread).get());
  SetHandleInformation(input.theirs.get(), HANDLE_FLAG_INHERIT, 0);
  handles_->input = std::move(input);
  handles_->output = std::move(output.ours);
}

ChildProcess::~ChildProcess() { finish(milliseconds(0)); }

bool ChildProcess::writeLine(std::string line) {
  line += '\n';
  DWORD written = 0;
  WriteFile(handles_->input.ours.get(), line.data(), static_cast<DWORD>(line.size()), &written,
            nullptr);
  return written == line.size();
}

void ChildProcess::receive(milliseconds patience) {
  HANDLE output = handles_->output.get();
  std::array<char, 4096> block{};
  OVERLAPPED request{};
  request.hEvent = handles_->arrived.get();
  if (ReadFile(output, block.data(), block.size(), nullptr, &request) != 0 ||
      GetLastError() == ERROR_IO_PENDING) {
    if (WaitForSingleObject(request.hEvent, static_cast<DWORD>(patience.count())) == WAIT_TIMEOUT) {
      CancelIoEx(output, &request);
    }
    DWORD count = 0;
    const bool done = GetOverlappedResult(output, &request, &count, TRUE) != 0;
    if (done || GetLastError() == ERROR_OPERATION_ABORTED) {
      received_.append(block.data(), count);
      return;
    }
  }
  throw ChildError(awaitEnd(kDyingTime).value_or("closed its output"));
}

std::optional<std::string> ChildProcess::awaitEnd(milliseconds patience) const {
  HANDLE process = handles_->process.get();
  DWORD status = 0;
  if (WaitForSingleObject(process, static_cast<DWORD>(patience.count())) != WAIT_OBJECT_0 ||
      GetExitCodeProcess(process, &status) == 0) {
    return std::nullopt;
  }
  if (status < ERROR_SEVERITY_ERROR) return "exited with status " + std::to_string(status);
  std::array<char, 16> code{};
  std::snprintf(code.data(), code.size(), "0x%lX", status);
  return std::string("crashed with code ") + code.data();
}

double ChildProcess::finish(milliseconds grace) {
  if (!handles_->process) return cpuSeconds_;
  handles_->input.ours.reset();
  if (!awaitEnd(grace)) TerminateProcess(handles_->process.get(), 1);
  TerminateJobObject(handles_->job.get(), 1);
  WaitForSingleObject(handles_->process.get(), INFINITE);
  handles_->process.reset();
  JOBOBJECT_BASIC_ACCOUNTING_INFORMATION usage{};
  QueryInformationJobObject(handles_->job.get(), JobObjectBasicAccountingInformation, &usage,
                            sizeof usage, nullptr);
  constexpr double kSecondsPerUnit = 1e-7;
  cpuSeconds_ = kSecondsPerUnit *
                static_cast<double>(usage.TotalUserTime.QuadPart + usage.TotalKernelTime.QuadPart);
  return cpuSeconds_;
}

}  // namespace kaeshi::impl
