#include "protocol/command_loop.hpp"

#include <algorithm>
#include <condition_variable>
#include <deque>
#include <istream>
#include <mutex>
#include <optional>
#include <thread>

namespace kaeshi::impl {
namespace {

class CommandQueue {
 public:
  void push(ClientCommand command) {
    {
      const std::scoped_lock lock(mutex_);
      commands_.push_back(std::move(command));
    }
    arrived_.notify_one();
  }

  // Nothing once the queue is both closed and empty.
  std::optional<ClientCommand> pop(const std::stop_token& closed) {
    std::unique_lock lock(mutex_);
    if (!arrived_.wait(lock, closed, [this] { return !commands_.empty(); })) return std::nullopt;
    ClientCommand command = std::move(commands_.front());
    commands_.pop_front();
    return command;
  }

 private:
  std::mutex mutex_;
  std::condition_variable_any arrived_;
  std::deque<ClientCommand> commands_;
};

void stopAndRenew(std::stop_source& source) {
  source.request_stop();
  source = std::stop_source();
}

}  // namespace

void runCommandLoop(std::istream& input, Protocol& protocol) {
  // Reading must not flush an output stream that the other thread is writing to.
  input.tie(nullptr);
  CommandQueue queue;
  const std::jthread worker([&](const std::stop_token& closed) {
    std::chrono::steady_clock::time_point idleSince;
    while (std::optional<ClientCommand> command = queue.pop(closed)) {
      command->start = std::max(command->start, idleSince);
      protocol.execute(*command);
      idleSince = std::chrono::steady_clock::now();
    }
  });
  std::stop_source interrupted;
  std::stop_source superseded;
  for (std::string line; std::getline(input, line);) {
    const auto arrival = std::chrono::steady_clock::now();
    const Urgency urgency = protocol.urgencyOf(line);
    if (urgency >= Urgency::Supersedes) stopAndRenew(superseded);
    if (urgency >= Urgency::Interrupts) stopAndRenew(interrupted);
    queue.push({line, arrival, interrupted.get_token(), superseded.get_token()});
    if (protocol.isLast(line)) break;
  }
}

}  // namespace kaeshi::impl
