#pragma once

// Hashes of a game's start and main line. `moves` has a byte a square, without passes.

#include <string_view>

#include "core/board.hpp"

namespace kaeshi::impl {

// The same however the game is turned or mirrored.
std::int64_t fingerprintOf(const Board& start, std::string_view moves);
// What versions 1 and 2 of the archive stored. For a game that opens with f5, as all of WTHOR's
// do, the two are equal.
std::int64_t fingerprintAsPlayed(const Board& start, std::string_view moves);

}  // namespace kaeshi::impl
