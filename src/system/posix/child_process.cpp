#include "system/child_process.hpp"

#include <fcntl.h>
#include <poll.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

#include <algorithm>
#include <array>
#include <cerrno>
#include <csignal>
#include <mutex>
#include <system_error>
#include <thread>

#include "system/codes.hpp"
#include "system/file.hpp"
#include "system/native.hpp"
#include "system/posix/spawner.hpp"

namespace kaeshi::impl {
namespace {

using std::chrono::milliseconds;
using std::chrono::steady_clock;

constexpr std::size_t kMaxLineBytes = std::size_t{1} << 20;
constexpr milliseconds kStopCheckInterval{50};
// A dying process closes its output a little before its status can be had.
constexpr milliseconds kDyingTime{2000};

std::string locate(const std::string& program, const std::filesystem::path& directory) {
  if (directory.empty()) return program;
  std::error_code ignored;
  if (!is_directory(directory, ignored)) throw Error(directory.string() + ": no such folder");
  if (is_regular_file(directory / program, ignored)) return absolute(directory / program).string();
  if (program.find('/') == std::string::npos) return program;
  return std::filesystem::absolute(program).string();
}

double inSeconds(timeval time) {
  return static_cast<double>(time.tv_sec) + static_cast<double>(time.tv_usec) * 1e-6;
}

}  // namespace

void ChildProcess::Descriptor::reset(int number) {
  if (number_ >= 0) close(number_);
  number_ = number;
}

void ChildProcess::openPipe(Descriptor& readEnd, Descriptor& writeEnd) {
  std::array<int, 2> ends{};
  if (!native::openPipe(ends)) throw Error(codes::kCannotOpenPipe, causeOf(errno));
  readEnd.reset(ends[0]);
  writeEnd.reset(ends[1]);
}

ChildProcess::ChildProcess(const std::vector<std::string>& arguments,
                           const std::filesystem::path& directory) {
  // Another thread's child would inherit a pipe that is open and not yet marked as ours.
  static std::mutex starting;
  const std::scoped_lock lock(starting);
  Descriptor childOutput;
  openPipe(childInput_, toChild_);
  openPipe(fromChild_, childOutput);
  fcntl(toChild_.get(), F_SETFL, O_NONBLOCK);

  Spawner spawner;
  posix_spawn_file_actions_adddup2(spawner.actions(), childInput_.get(), STDIN_FILENO);
  posix_spawn_file_actions_adddup2(spawner.actions(), childOutput.get(), STDOUT_FILENO);
  if (!directory.empty())
    posix_spawn_file_actions_addchdir_np(spawner.actions(), directory.c_str());
  if (const int error = spawner.start(locate(arguments.at(0), directory), arguments, pid_)) {
    throw Error(arguments[0] + ": cannot start: " + causeOf(error).english());
  }
}

ChildProcess::~ChildProcess() { finish(milliseconds(0)); }

bool ChildProcess::writeLine(std::string line) {
  line += '\n';
  return write(toChild_.get(), line.data(), line.size()) == std::ssize(line);
}

std::optional<std::string> ChildProcess::readLine(Deadline deadline, const std::stop_token& stop) {
  std::size_t end = 0;
  while ((end = received_.find('\n')) == std::string::npos) {
    if (received_.size() > kMaxLineBytes) throw ChildError("wrote a line of over 1 MB");
    const auto left = std::chrono::ceil<milliseconds>(deadline - steady_clock::now());
    if (left.count() <= 0 || stop.stop_requested()) return std::nullopt;
    receive(std::min(left, kStopCheckInterval));
  }
  std::string line = received_.substr(0, end);
  received_.erase(0, end + 1);
  if (line.ends_with('\r')) line.pop_back();
  return line;
}

void ChildProcess::receive(milliseconds patience) {
  pollfd request{.fd = fromChild_.get(), .events = POLLIN, .revents = 0};
  if (poll(&request, 1, static_cast<int>(patience.count())) <= 0) return;
  std::array<char, 4096> block{};
  const ssize_t count = read(fromChild_.get(), block.data(), block.size());
  if (count > 0) {
    received_.append(block.data(), static_cast<std::size_t>(count));
  } else if (count == 0 || errno != EINTR) {
    throw ChildError(awaitEnd(kDyingTime).value_or("closed its output"));
  }
}

std::optional<std::string> ChildProcess::awaitEnd(milliseconds patience) const {
  const Deadline deadline = steady_clock::now() + patience;
  while (true) {
    // WNOWAIT leaves the child unreaped, so that its number cannot pass to another process.
    siginfo_t info{};
    if (waitid(P_PID, static_cast<id_t>(pid_), &info, WEXITED | WNOHANG | WNOWAIT) != 0) break;
    if (info.si_pid != 0) {
      return (info.si_code == CLD_EXITED ? "exited with status " : "crashed with signal ") +
             std::to_string(info.si_status);
    }
    if (steady_clock::now() >= deadline) break;
    std::this_thread::sleep_for(milliseconds(2));
  }
  return std::nullopt;
}

double ChildProcess::finish(milliseconds grace) {
  if (pid_ == 0) return cpuSeconds_;
  toChild_.reset();
  if (!awaitEnd(grace)) kill(pid_, SIGKILL);
  kill(-pid_, SIGKILL);
  rusage usage{};
  while (wait4(pid_, nullptr, 0, &usage) < 0 && errno == EINTR) {
  }
  pid_ = 0;
  cpuSeconds_ = inSeconds(usage.ru_utime) + inSeconds(usage.ru_stime);
  return cpuSeconds_;
}

}  // namespace kaeshi::impl
