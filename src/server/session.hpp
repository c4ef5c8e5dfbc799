#pragma once

#include <array>
#include <string>
#include <string_view>

#include "server/lane.hpp"
#include "server/routes.hpp"
#include "server/services.hpp"

namespace kaeshi::impl {

// One page's conversation with the engine, in JSON messages; see docs/web-app.md. It knows nothing
// of what carries them. Destroying it stops its searches.
class Session {
 public:
  // Called from several threads, and never after the session is destroyed.
  using Send = std::function<void(std::string)>;

  Session(Services& services, Send send) : services_(services), send_(std::move(send)) {}

  // Returns at once. A faulty message is answered with an error and harms nothing.
  void receive(std::string_view text);

 private:
  void start(std::int64_t id, const Route& route, Json message);
  void reply(const Json& id, const char* kind, Json content) const;

  Services& services_;
  Send send_;
  std::array<Lane, kLaneCount> lanes_;
};

}  // namespace kaeshi::impl
