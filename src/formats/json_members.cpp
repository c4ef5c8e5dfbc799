#include "formats/json_members.hpp"

#include <nlohmann/json.hpp>

#include "base/error.hpp"
#include "base/text.hpp"
#include "formats/codes.hpp"
#include "formats/fields.hpp"
#include "game/replay.hpp"

namespace kaeshi::impl {
namespace {

Message jsonTypeMessage(std::string_view type) {
  for (const Code& code :
       {codes::kJsonArray, codes::kJsonObject, codes::kJsonString, codes::kJsonNumber}) {
    if (code.english == type) return Message(code);
  }
  return Message(codes::kJsonBoolean);
}

}  // namespace

const GameJson* jsonMember(const GameJson& object, const char* key, std::string_view type) {
  const auto found = object.find(key);
  if (found == object.end() || found->is_null()) return nullptr;
  if (found->type_name() != type) {
    throw Error(codes::kJsonWrongType, key, jsonTypeMessage(type),
                jsonTypeMessage(found->type_name()));
  }
  return &*found;
}

std::string jsonText(const GameJson& object, const char* key) {
  const GameJson* value = jsonMember(object, key, "string");
  return value != nullptr ? value->get<std::string>() : "";
}

std::optional<double> jsonNumber(const GameJson& object, const char* key) {
  const GameJson* value = jsonMember(object, key, "number");
  return value != nullptr ? std::optional(value->get<double>()) : std::nullopt;
}

std::optional<double> jsonAmount(const GameJson& object, const char* key) {
  const std::optional<double> value = jsonNumber(object, key);
  if (value && *value < 0) throw Error(codes::kJsonNegative, key);
  return value;
}

std::string jsonScalar(const GameJson& object, const char* key) {
  const auto found = object.find(key);
  if (found == object.end()) return "";
  if (found->is_number()) return numberText(found->get<double>());
  return found->is_string() ? found->get<std::string>() : "";
}

NodeId playJsonMove(Game& game, NodeId from, const std::string& name) {
  const std::optional<Square> move = parseMove(compacted(name));
  if (!move) refuseMoveText(name, game.moveNumber(from) + 1);
  return playRecorded(game, from, *move);
}

}  // namespace kaeshi::impl
