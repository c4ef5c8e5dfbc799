#pragma once

#include <nlohmann/json_fwd.hpp>
#include <string>
#include <string_view>

#include "formats/reader.hpp"
#include "formats/text_stream.hpp"

namespace kaeshi::impl {

// Takes the object at the start of the stream. Throws Error if it is cut off or over a limit.
std::string takeJsonRecord(TextStream& stream);

// Ours or another program's. Throws Error for a bad record.
void readJson(std::string_view text, Record& record);
std::string writeJson(const Game& game);

// The same, for our own JSON that is already parsed or that goes into a larger value.
Game gameFromJson(const nlohmann::json& root);
nlohmann::ordered_json gameToJson(const Game& game);

}  // namespace kaeshi::impl
