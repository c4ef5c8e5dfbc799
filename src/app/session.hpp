#pragma once

#include <functional>
#include <memory>

#include "app/call.hpp"
#include "app/frame.hpp"
#include "app/request.hpp"
#include "app/services.hpp"

namespace kaeshi::impl {

// One connection's conversation with the engine; docs/web-internals.md lists the messages.
// Its members are for one thread, and none of them waits for a job.
class Session {
 public:
  // Called from any thread, one call at a time, and never after the session is destroyed. It must
  // not call back into the session.
  using Send = std::function<void(Frame)>;

  static constexpr std::size_t kMaxKeptFiles = 16;

  Session(Services& services, Send send);
  // Stops its searches. The writes that it has accepted are still made.
  ~Session();
  Session(const Session&) = delete;
  Session& operator=(const Session&) = delete;

  // A faulty message is answered with an error and harms nothing.
  void receive(Frame frame);

 private:
  class Outbox;
  struct Accepted;

  void keepFile(const Envelope& envelope, std::string bytes);
  void accept(Envelope envelope, std::string json);

  Services& services_;
  std::uint64_t number_;
  std::shared_ptr<Outbox> outbox_;
  KeptFiles files_;
};

}  // namespace kaeshi::impl
