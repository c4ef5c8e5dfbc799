#pragma once

// Small inputs on which other Othello programs have gone wrong.

#include <stdexcept>
#include <string>
#include <string_view>

#include "core/board.hpp"

namespace kaeshi::impl::pitfalls {

// Black wins 13-0 on the board, which is scored 64-0.
constexpr std::string_view kWipeOut = "e6f4e3f6g5d6e7f5c5";
// Black must pass; White then has b2, f4, g4 and d6.
constexpr std::string_view kEarlyPass = "e6f6g6g7g8h6c3f8g5h8";
// Black wins 36-28, and White passes after move 57.
constexpr std::string_view kFullGame =
    "e6f4g3c6c5c4b7d6b5c7b8a8b4c8d7h2f5g4e8e7h4a3g5f3b3d3f8f7f6a2f2g2b6h3c3a4d2c2c1g7b2a1e2h5e3d1"
    "e1d8h8g8h1g1g6h6f1a6h7a7a5b1";

// The board after the first `moves` of a transcript. A pass that is then due is left to be played.
inline Board boardAfter(std::string_view transcript, std::size_t moves = 60) {
  Board board;
  for (std::size_t at = 0; at < transcript.size() && at < 2 * moves; at += 2) {
    if (mustPass(board.position)) board = board.played(kPass);
    const Square move = parseSquare(transcript.substr(at, 2)).value();
    if (!isLegal(board.position, move)) throw std::logic_error("illegal " + moveName(move));
    board = board.played(move);
  }
  return board;
}

}  // namespace kaeshi::impl::pitfalls
