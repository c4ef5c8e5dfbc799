#pragma once

#include "core/symmetry.hpp"
#include "game/game.hpp"

namespace kaeshi::impl {

// The whole game turned or mirrored, with its variations and notes. Node ids are not kept.
Game transformed(const Game& game, Symmetry symmetry);

// From the same start, and not turned or mirrored.
bool hasSameMainLine(const Game& a, const Game& b);

}  // namespace kaeshi::impl
