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
#include <thread>

#include "system/codes.hpp"
#include "system/file.hpp"
#include "system/native.hpp"
#include "system/posix/spawner.hpp"

namespace kaeshi::impl {
namespace {

using std::chrono::milliseconds;
using std::chrono::steady_clock;

double inSeconds(timeval time) {
  return static_cast<double>(time.tv_sec) + static_cast<double>(time.tv_usec) * 1e-6;
}

class Descriptor {
 public:
  Descriptor() = default;
  ~Descriptor() { reset(); }
  Descriptor(const Descriptor&) = delete;
  Descriptor& operator=(const Descriptor&) = delete;

  void reset(int number = -1) {
    if (number_ >= 0) close(number_);
    number_ = number;
  }
  [[nodiscard]] int get() const { return number_; }

 private:
  int number_ = -1;
};

void openPipe(Descriptor& readEnd, Descriptor& writeEnd) {
  std::array<int, 2> ends{};
  if (!native::openPipe(ends)) throw Error(codes::kCannotOpenPipe, causeOf(errno));
  readEnd.reset(ends[0]);
  writeEnd.reset(ends[1]);
}

}  // namespace

struct ChildProcess::Handles {
  Descriptor toChild;
  // We keep the child's end of its input open too, so that writing never raises SIGPIPE.
  Descriptor childInput;
  Descriptor fromChild;
  pid_t pid = 0;
};

ChildProcess::ChildProcess(const std::vector<std::string>& arguments,
                           const std::filesystem::path& directory)
    : handles_(std::make_unique<Handles>()) {
  // Another thread's child would inherit a pipe that is open and not yet marked as ours.
  static std::mutex starting;
  const std::scoped_lock lock(starting);
  Descriptor childOutput;
  openPipe(handles_->childInput, handles_->toChild);
  openPipe(handles_->fromChild, childOutput);
  fcntl(handles_->toChild.get(), F_SETFL, O_NONBLOCK);

  Spawner spawner;
  posix_spawn_file_actions_adddup2(spawner.actions(), handles_->childInput.get(), STDIN_FILENO);
  posix_spawn_file_actions_adddup2(spawner.actions(), childOutput.get(), STDOUT_FILENO);
  if (!directory.empty())
    posix_spawn_file_actions_addchdir_np(spawner.actions(), directory.c_str());
  if (const int error =
          spawner.start(locate(arguments.at(0), directory), arguments, handles_->pid)) {
    throw Error(arguments[0] + ": cannot start: " + causeOf(error).english());
  }
}

ChildProcess::~ChildProcess() { finish(milliseconds(0)); }

bool ChildProcess::writeLine(std::string line) {
  line += '\n';
  return write(handles_->toChild.get(), line.data(), line.size()) == std::ssize(line);
}

void ChildProcess::receive(milliseconds patience) {
  pollfd request{.fd = handles_->fromChild.get(), .events = POLLIN, .revents = 0};
  if (poll(&request, 1, static_cast<int>(patience.count())) <= 0) return;
  std::array<char, 4096> block{};
  const ssize_t count = read(handles_->fromChild.get(), block.data(), block.size());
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
    if (waitid(P_PID, static_cast<id_t>(handles_->pid), &info, WEXITED | WNOHANG | WNOWAIT) != 0)
      break;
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
  if (handles_->pid == 0) return cpuSeconds_;
  handles_->toChild.reset();
  if (!awaitEnd(grace)) kill(handles_->pid, SIGKILL);
  kill(-handles_->pid, SIGKILL);
  rusage usage{};
  while (wait4(handles_->pid, nullptr, 0, &usage) < 0 && errno == EINTR) {
  }
  handles_->pid = 0;
  cpuSeconds_ = inSeconds(usage.ru_utime) + inSeconds(usage.ru_stime);
  return cpuSeconds_;
}

}  // namespace kaeshi::impl
