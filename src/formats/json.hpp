#pragma once

#include <nlohmann/json_fwd.hpp>
#include <string>
#include <string_view>

#include "formats/text_stream.hpp"
#include "game/game.hpp"

namespace kaeshi::impl {

// Takes the object at the start of the stream. Throws Error if it is cut off or over a limit.
std::string takeJsonRecord(TextStream& stream);

// Throws Error for a bad record.
Game readJson(std::string_view record);
std::string writeJson(const Game& game);

// The same, for JSON that is already parsed or that goes into a larger value.
Game gameFromJson(const nlohmann::json& root);
nlohmann::ordered_json gameToJson(const Game& game);

}  // namespace kaeshi::impl
