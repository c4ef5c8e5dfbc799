#pragma once

// The engine's values as they appear in replies.

#include <span>

#include "server/call.hpp"

namespace kaeshi::impl {

Json movesJson(std::span<const Square> moves);
Json squaresJson(Bitboard set);
Json gameJson(const Game& game);
// {lines: [{move, score, proof, depth, confidence, pv}], nodes, seconds}
Json searchJson(const Result& result);

}  // namespace kaeshi::impl
