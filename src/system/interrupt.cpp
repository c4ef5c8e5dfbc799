#include "system/interrupt.hpp"

#include <unistd.h>

#include <atomic>
#include <cerrno>
#include <csignal>
#include <cstdio>

#include "base/error.hpp"
#include "system/codes.hpp"
#include "system/file.hpp"
#include "system/native.hpp"

namespace kaeshi::impl {
namespace {

// A handler may do little but write to a descriptor, so a thread requests the stop for it.
std::atomic<int> signalPipe = -1;
std::atomic<int> caughtSignal = 0;

void wakeWatcher(int signal) {
  const int savedErrno = errno;
  caughtSignal = signal;
  native::setInterruptHandler(SIG_DFL);
  [[maybe_unused]] const ssize_t written = write(signalPipe, &signal, sizeof signal);
  errno = savedErrno;
}

}  // namespace

Interrupt::Interrupt() {
  if (!native::openPipe(pipe_)) throw Error(codes::kCannotOpenPipe, causeOf(errno));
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
  native::setInterruptHandler(listening && !requested() ? wakeWatcher : SIG_DFL);
}

void Interrupt::endProcessIfRequested() const {
  if (!requested()) return;
  std::fflush(nullptr);
  std::raise(caughtSignal);
}

}  // namespace kaeshi::impl
