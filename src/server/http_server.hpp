#pragma once

#include <functional>
#include <optional>
#include <string>

#include "app/services.hpp"

namespace kaeshi::impl {

constexpr int kDefaultPort = 8864;

struct ListenOptions {
  std::string host = "127.0.0.1";
  // 0 takes any free port. Without one it is kDefaultPort, or the next that is free.
  std::optional<int> port{};
};

// Serves the page, and gives each WebSocket at /engine a Session, until the process is told to
// end. It returns without waiting for the sessions' jobs.
// `onListening` gets the page's URL. Throws Error if it cannot listen.
void serveHttp(const ListenOptions& options, Services& services,
               const std::function<void(const std::string&)>& onListening);

}  // namespace kaeshi::impl
