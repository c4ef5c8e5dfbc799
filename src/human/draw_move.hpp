#pragma once

#include "core/random.hpp"
#include "human/predictor.hpp"

namespace kaeshi::impl {

// Draws in proportion to the chances, which need not sum to 1. A move that is far less likely than
// the favourite is never drawn, so that no mistake is a mere accident of the dice.
Square drawMove(std::span<const MoveChance> chances, Random& random);

// Draws among a search's lines: one that is `temperature` discs worse than another is e times less
// likely. A temperature of 0 gives the first.
Square drawMove(std::span<const Line> lines, double temperature, Random& random);

}  // namespace kaeshi::impl
