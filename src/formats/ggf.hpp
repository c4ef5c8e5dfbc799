#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "game/game.hpp"

namespace kaeshi::impl {

// Whether a record of properties is GGF rather than SGF.
bool isGgf(std::string_view record);
// Whether a name survives in GGF, which has no escapes.
bool fitsGgf(std::string_view text);
// Whether a clock does, in whole seconds.
bool fitsGgf(const std::optional<GameClock>& clock);

// Throws Error for a bad record.
Game readGgf(std::string_view record);
std::string writeGgf(const Game& game);

}  // namespace kaeshi::impl
