#pragma once

#include "core/symmetry.hpp"
#include "game/game.hpp"

namespace kaeshi::impl {

// The whole game turned or mirrored, with its variations and notes. Node ids are not kept.
Game transformed(const Game& game, Symmetry symmetry);

}  // namespace kaeshi::impl
