#pragma once

// Reads a client's commands while earlier ones are still running, so that one can stop another.

#include <chrono>
#include <cstdint>
#include <iosfwd>
#include <stop_token>
#include <string>
#include <string_view>

namespace kaeshi::impl {

// What a line does, on arrival, to the commands before it.
enum class Urgency : std::uint8_t {
  Waits,
  Supersedes,  // makes analysis stale
  Interrupts,  // stops all thinking
};

struct ClientCommand {
  std::string line;
  // When it arrived or, if it had to wait for another, when that one ended.
  std::chrono::steady_clock::time_point start;
  std::stop_token interrupted;
  // Stopped whenever `interrupted` is, too.
  std::stop_token superseded;

  [[nodiscard]] double secondsElapsed() const {
    return std::chrono::duration<double>(std::chrono::steady_clock::now() - start).count();
  }
};

class Protocol {
 public:
  Protocol() = default;
  virtual ~Protocol() = default;
  Protocol(const Protocol&) = delete;
  Protocol& operator=(const Protocol&) = delete;

  // These two run on the reading thread, so they look at nothing but the line.
  [[nodiscard]] virtual Urgency urgencyOf(std::string_view line) const = 0;
  [[nodiscard]] virtual bool isLast(std::string_view line) const = 0;
  // Runs on one other thread, in the order of arrival, and must not throw.
  virtual void execute(const ClientCommand& command) = 0;
};

// Returns once every command up to the last, or the end of the input, has been executed.
void runCommandLoop(std::istream& input, Protocol& protocol);

}  // namespace kaeshi::impl
