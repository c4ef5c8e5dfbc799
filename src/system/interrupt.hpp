#pragma once

#include <array>
#include <stop_token>
#include <thread>

namespace kaeshi::impl {

// While it lives, the first Ctrl-C or SIGTERM requests a stop and a second ends the process as
// usual. Signals belong to the whole process, so only a command's top level makes one.
class Interrupt {
 public:
  Interrupt();
  ~Interrupt();
  Interrupt(const Interrupt&) = delete;
  Interrupt& operator=(const Interrupt&) = delete;

  [[nodiscard]] std::stop_token token() const { return source_.get_token(); }
  [[nodiscard]] bool requested() const;
  // While not listening, a signal ends the process at once: for a wait that no token can cut short.
  void listen(bool listening) const;
  // If a signal came, flushes the output and dies of that signal, so that a calling script stops
  // as well.
  void endProcessIfRequested() const;

 private:
  std::stop_source source_;
  std::array<int, 2> pipe_{};
  std::thread watcher_;
};

}  // namespace kaeshi::impl
