#include "server/session.hpp"

#include <nlohmann/json.hpp>

#include "base/error.hpp"
#include "game/limits.hpp"

namespace kaeshi::impl {
namespace {

// Copying and printing JSON recurse, so its depth is bounded before it is parsed.
bool nestsTooDeeply(std::string_view text) {
  int depth = 0;
  bool inString = false;
  for (std::size_t i = 0; i < text.size() && depth <= kMaxNesting; ++i) {
    const char c = text[i];
    if (c == '\\') ++i;
    if (c == '"') inString = !inString;
    if (inString) continue;
    if (c == '[' || c == '{') ++depth;
    if (c == ']' || c == '}') --depth;
  }
  return depth > kMaxNesting;
}

Json parseMessage(std::string_view text) {
  if (nestsTooDeeply(text)) throw Error("the message is nested too deeply");
  Json message = Json::parse(text, nullptr, false);
  if (!message.is_object() || !message["id"].is_number_integer() || !message["type"].is_string()) {
    throw Error("a message must be a JSON object with a whole number 'id' and a string 'type'");
  }
  return message;
}

}  // namespace

void Session::receive(std::string_view text) {
  Json id;
  try {
    Json message = parseMessage(text);
    id = message["id"];
    const auto type = message["type"].get<std::string>();
    if (type == "stop") {
      for (Lane& lane : lanes_) lane.stop(id.get<std::int64_t>());
    } else {
      start(id.get<std::int64_t>(), findRoute(type), std::move(message));
    }
  } catch (const std::exception& error) {
    reply(id, "error", error.what());
  }
}

void Session::start(std::int64_t id, const Route& route, Json message) {
  auto job = [this, id, &route, params = std::move(message)](const std::stop_token& stop) {
    const auto progress = [this, id](Json content) { reply(id, "progress", std::move(content)); };
    try {
      reply(id, "result", route.handler({services_, params, stop, progress}));
    } catch (const std::exception& error) {
      reply(id, "error", error.what());
    }
  };
  lanes_.at(static_cast<std::size_t>(route.lane)).add(id, std::move(job));
}

void Session::reply(const Json& id, const char* kind, Json content) const {
  const Json message = {{"id", id}, {kind, std::move(content)}};
  // An error may quote bytes of a file that are not UTF-8.
  send_(message.dump(-1, ' ', false, Json::error_handler_t::replace));
}

}  // namespace kaeshi::impl
