#include "server/call.hpp"

#include <fmt/core.h>

#include <nlohmann/json.hpp>

#include "base/error.hpp"
#include "formats/reader.hpp"

namespace kaeshi::impl {
namespace {

constexpr double kMaxSeconds = 24 * 60 * 60;

[[noreturn]] void refuseField(const char* key, const std::string& expected) {
  throw Error(fmt::format("'{}' must be {}", key, expected));
}

}  // namespace

bool Call::has(const char* key) const { return message.contains(key); }

const std::string& Call::text(const char* key) const {
  if (!has(key) || !message[key].is_string()) refuseField(key, "a string");
  return message[key].get_ref<const std::string&>();
}

int Call::integer(const char* key, int least, int most) const {
  if (!has(key) || !message[key].is_number_integer() || message[key].get<double>() < least ||
      message[key].get<double>() > most) {
    refuseField(key, fmt::format("a whole number from {} to {}", least, most));
  }
  return message[key].get<int>();
}

std::optional<double> Call::seconds(const char* key) const {
  if (!has(key)) return std::nullopt;
  const double value = message[key].is_number() ? message[key].get<double>() : -1;
  if (value < 0 || value > kMaxSeconds) {
    refuseField(key, fmt::format("a number of seconds from 0 to {}", kMaxSeconds));
  }
  return value;
}

Board Call::board() const { return readGame(text("board")).lastBoard(); }

GameFormat Call::format() const {
  const std::optional<GameFormat> named = parseGameFormat(text("format"));
  if (!named) throw Error("there is no format '" + text("format") + "'");
  return *named;
}

Game Call::game() const {
  if (!has("game") || !message["game"].is_object()) refuseField("game", "an object");
  return readGame(message["game"].dump());
}

}  // namespace kaeshi::impl
