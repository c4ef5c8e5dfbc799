#include "protocol/command_loop.hpp"

#include <algorithm>
#include <istream>

#include "base/parallel.hpp"

namespace kaeshi::impl {
namespace {

void stopAndRenew(std::stop_source& source) {
  source.request_stop();
  source = std::stop_source();
}

}  // namespace

void runCommandLoop(std::istream& input, Protocol& protocol) {
  // Reading must not flush an output stream that the other thread is writing to.
  input.tie(nullptr);
  std::chrono::steady_clock::time_point idleSince;  // only the queue's thread touches it
  SerialQueue queue;
  std::stop_source interrupted;
  std::stop_source superseded;
  for (std::string line; std::getline(input, line);) {
    const auto arrival = std::chrono::steady_clock::now();
    const Urgency urgency = protocol.urgencyOf(line);
    if (urgency >= Urgency::Supersedes) stopAndRenew(superseded);
    if (urgency >= Urgency::Interrupts) stopAndRenew(interrupted);
    ClientCommand command{line, arrival, interrupted.get_token(), superseded.get_token()};
    queue.add([&, command = std::move(command)](const std::stop_token&) mutable {
      command.start = std::max(command.start, idleSince);
      protocol.execute(command);
      idleSince = std::chrono::steady_clock::now();
    });
    if (protocol.isLast(line)) break;
  }
  queue.wait();
}

}  // namespace kaeshi::impl
