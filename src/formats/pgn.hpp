#pragma once

#include <string>
#include <string_view>

#include "formats/text_stream.hpp"
#include "game/game.hpp"

namespace kaeshi::impl {

// Takes the tags and moves at the start of the stream. Throws Error if they are over a limit.
std::string takePgnRecord(TextStream& stream);

// Throws Error for a bad record.
Game readPgn(std::string_view record);
std::string writePgn(const Game& game);
// A comment as PGN can hold it.
std::string pgnCommentText(std::string_view comment);

}  // namespace kaeshi::impl
