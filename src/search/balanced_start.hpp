#pragma once

#include <vector>

#include "core/random.hpp"
#include "search/engine.hpp"

namespace kaeshi::impl {

constexpr int kMaxStartPlies = 40;

// `plies` random moves from the standard start, with no pass among or right after them, to a
// position that a quick search puts within two discs of level (or the nearest of many tries).
// A seed repeats its moves on a one-thread engine with the same weights and history.
// Throws Error unless `plies` is from 0 to kMaxStartPlies.
std::vector<Square> balancedStart(Engine& engine, Random& random, int plies);

}  // namespace kaeshi::impl
