#include "app/call.hpp"

#include <limits>
#include <nlohmann/json.hpp>

#include "app/codes.hpp"
#include "base/error.hpp"
#include "base/text.hpp"
#include "formats/json.hpp"
#include "formats/reader.hpp"
#include "game/replay.hpp"

namespace kaeshi::impl {
namespace {

constexpr int kMaxSeconds = 24 * 60 * 60;

}  // namespace

bool Call::has(const char* key) const { return message.contains(key); }

const std::string& Call::text(const char* key) const {
  if (!has(key) || !message[key].is_string()) throw Error(codes::kFieldNotText, key);
  return message[key].get_ref<const std::string&>();
}

int Call::integer(const char* key, int least, int most) const {
  if (!has(key) || !message[key].is_number_integer() || message[key].get<double>() < least ||
      message[key].get<double>() > most) {
    throw Error(codes::kFieldNotInteger, key, least, most);
  }
  return message[key].get<int>();
}

std::optional<double> Call::seconds(const char* key) const {
  if (!has(key)) return std::nullopt;
  const double value = message[key].is_number() ? message[key].get<double>() : -1;
  if (value < 0 || value > kMaxSeconds) throw Error(codes::kFieldNotSeconds, key, kMaxSeconds);
  return value;
}

const Json& Call::object(const char* key) const {
  if (!has(key) || !message[key].is_object()) throw Error(codes::kFieldNotObject, key);
  return message[key];
}

std::vector<Call> Call::list(const char* key) const {
  std::vector<Call> items;
  if (!has(key)) return items;
  if (!message[key].is_array()) throw Error(codes::kFieldNotList, key);
  for (const Json& item : message[key])
    items.push_back({services, item, files, stop, {}, download});
  return items;
}

const std::string& Call::file(const char* key) const {
  const auto kept = files.find(integer(key, 0, std::numeric_limits<int>::max()));
  if (kept == files.end()) throw Error(codes::kFileNotKept);
  return kept->second->bytes;
}

std::string Call::encodingOf(std::string_view bytes) const {
  return has("encoding") && !isUtf8(bytes) ? text("encoding") : "";
}

GameReader Call::reader() const {
  const auto namesIn = [this](const char* key) { return has(key) ? file(key) : ""; };
  const std::string& bytes = has("text") ? text("text") : file("file");
  return GameReader::fromBytes(bytes, {namesIn("players"), namesIn("tournaments")},
                               encodingOf(bytes));
}

Square Call::square(const char* key) const {
  const std::optional<Square> named = parseSquare(text(key));
  if (!named) throw Error(codes::kFieldNotSquare, key);
  return *named;
}

Color Call::color(const char* key) const {
  const std::optional<Color> named = parseColorName(text(key));
  if (!named) throw Error(codes::kFieldNotColor, key);
  return *named;
}

Board Call::board() const { return readGame(text("board")).lastBoard(); }

GameFormat Call::format() const {
  const std::optional<GameFormat> named = parseGameFormat(text("format"));
  if (!named) throw Error(codes::kFieldNotFormat, text("format"));
  return *named;
}

Game Call::game() const { return gameFromJson(object("game")); }

}  // namespace kaeshi::impl
