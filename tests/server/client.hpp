#pragma once

#include <condition_variable>
#include <deque>
#include <nlohmann/json.hpp>

#include "server/session.hpp"

namespace kaeshi::impl {

// The page's end of a session.
class Client {
 public:
  explicit Client(Services& services)
      : session_(services, [this](const std::string& text) {
          const std::lock_guard lock(mutex_);
          replies_.push_back(Json::parse(text));
          arrived_.notify_one();
        }) {}

  void send(std::string_view text) { session_.receive(text); }

  // Waits for a reply to `id` that is of this kind, or is an error.
  Json await(const Json& id, const char* kind = "result") {
    std::unique_lock lock(mutex_);
    for (std::size_t i = 0;; ++i) {
      arrived_.wait(lock, [&] { return i < replies_.size(); });
      Json reply = replies_[i];
      if (reply["id"] != id || !(reply.contains(kind) || reply.contains("error"))) continue;
      replies_.erase(replies_.begin() + static_cast<std::ptrdiff_t>(i));
      return reply.contains(kind) ? reply[kind] : reply["error"];
    }
  }

  // The result, or the error's text.
  Json ask(Json message) {
    message["id"] = kOwnId;
    send(message.dump());
    return await(kOwnId);
  }

 private:
  static constexpr int kOwnId = 1000;

  std::mutex mutex_;
  std::condition_variable arrived_;
  std::deque<Json> replies_;
  Session session_;
};

}  // namespace kaeshi::impl
