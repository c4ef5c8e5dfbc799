#pragma once

// Reading the members of a JSON object. One that is null counts as absent.

#include <nlohmann/json_fwd.hpp>
#include <optional>
#include <string>
#include <string_view>

#include "game/game.hpp"

namespace kaeshi::impl {

using GameJson = nlohmann::json;

// These throw Error if the member has another type.
const GameJson* jsonMember(const GameJson& object, const char* key, std::string_view type);
std::string jsonText(const GameJson& object, const char* key);
std::optional<double> jsonNumber(const GameJson& object, const char* key);
// Or if it is negative.
std::optional<double> jsonAmount(const GameJson& object, const char* key);

// A string or a number as text. Anything else counts as absent.
std::string jsonScalar(const GameJson& object, const char* key);

NodeId playJsonMove(Game& game, NodeId from, const std::string& name);

}  // namespace kaeshi::impl
