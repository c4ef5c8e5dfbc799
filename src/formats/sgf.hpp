#pragma once

#include <string>
#include <string_view>

#include "game/game.hpp"

namespace kaeshi::impl {

// Whether RE can tell the whole result.
bool fitsSgf(const GameResult& result);

// Throws Error for a bad record.
Game readSgf(std::string_view record);
std::string writeSgf(const Game& game);

}  // namespace kaeshi::impl
