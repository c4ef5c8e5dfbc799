#include "system/interrupt.hpp"

#include <fcntl.h>
#include <unistd.h>

#include <atomic>
#include <cerrno>
#include <csignal>
#include <cstdio>
#include <system_error>

namespace kaeshi::impl {
namespace {

// A handler may do little but write to a descriptor, so a thread requests the stop for it.
std::atomic<int> signalPipe = -1;
std::atomic<int> caughtSignal = 0;

void setInterruptHandler(void (*handler)(int)) {
#ifdef _WIN32
  std::signal(SIGINT, handler);
  std::signal(SIGBREAK, handler);
#else
  struct sigaction action {};
  action.sa_handler = handler;
  action.sa_flags = SA_RESTART;
  sigaction(SIGINT, &action, nullptr);
  sigaction(SIGTERM, &action, nullptr);
#endif
}

bool openPrivatePipe(std::array<int, 2>& ends) {
#ifdef _WIN32
  return _pipe(ends.data(), 0, _O_BINARY | _O_NOINHERIT) == 0;
#else
  if (pipe(ends.data()) != 0) return false;
  for (const int end : ends) fcntl(end, F_SETFD, FD_CLOEXEC);
  return true;
#endif
}

void wakeWatcher(int signal) {
  const int savedErrno = errno;
  caughtSignal = signal;
  setInterruptHandler(SIG_DFL);
  [[maybe_unused]] const ssize_t written = write(signalPipe, &signal, sizeof signal);
  errno = savedErrno;
}

}  // namespace

Interrupt::Interrupt() {
  if (!openPrivatePipe(pipe_)) throw std::system_error(errno, std::generic_category(), "pipe");
  signalPipe = pipe_[1];
  watcher_ = std::thread([this] {
    int signal = 0;
    while (read(pipe_[0], &signal, sizeof signal) < 0 && errno == EINTR) {
    }
    if (signal != 0) source_.request_stop();
  });
  listen(true);
}

Interrupt::~Interrupt() {
  wakeWatcher(0);
  watcher_.join();
  for (const int end : pipe_) close(end);
}

bool Interrupt::requested() const { return caughtSignal != 0; }

void Interrupt::listen(bool listening) const {
  setInterruptHandler(listening && !requested() ? wakeWatcher : SIG_DFL);
}

void Interrupt::endProcessIfRequested() const {
  if (!requested()) return;
  std::fflush(nullptr);
  std::raise(caughtSignal);
}

}  // namespace kaeshi::impl
