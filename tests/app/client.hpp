#pragma once

#include <condition_variable>
#include <deque>
#include <mutex>
#include <nlohmann/json.hpp>
#include <optional>

#include "app/session.hpp"

namespace kaeshi::impl {

// The page's end of a session.
class Client {
 public:
  explicit Client(Services& services)
      : session_(std::in_place, services, [this](Frame frame) {
          const std::lock_guard lock(mutex_);
          replies_.push_back(Json::parse(frame.json));
          if (frame.file) replies_.back()["result"]["file"] = *frame.file;
          arrived_.notify_one();
        }) {}

  void send(const Json& message, std::optional<std::string> file = {}) {
    session_->receive({message.dump(), std::move(file)});
  }
  void sendText(std::string text) { session_->receive({std::move(text)}); }
  void close() { session_.reset(); }

  // The first reply to `id` that is of this kind, or is an error; null if none has come.
  Json take(const Json& id, const char* kind = "result") {
    const std::lock_guard lock(mutex_);
    return find(id, kind);
  }
  Json await(const Json& id, const char* kind = "result") {
    std::unique_lock lock(mutex_);
    Json reply;
    arrived_.wait(lock, [&] { return !(reply = find(id, kind)).is_null(); });
    return reply;
  }

 private:
  Json find(const Json& id, const char* kind) {
    for (auto each = replies_.begin(); each != replies_.end(); ++each) {
      Json reply = *each;
      if (reply["id"] != id || !(reply.contains(kind) || reply.contains("error"))) continue;
      replies_.erase(each);
      return reply.contains(kind) ? reply[kind] : reply["error"];
    }
    return nullptr;
  }

  std::mutex mutex_;
  std::condition_variable arrived_;
  std::deque<Json> replies_;
  std::optional<Session> session_;
};

// An error as the page gets it.
inline Json coded(const Code& code, const std::vector<std::string>& values = {}) {
  return {{"code", code.name}, {"values", values}};
}

}  // namespace kaeshi::impl
