#pragma once

#include <compare>

#include "core/bitboard.hpp"

namespace kaeshi::impl {

constexpr int kMaxDiscScore = 64;

// The discs as the side to move sees them. It has no colours; Board adds those.
struct Position {
  Bitboard player = 0;
  Bitboard opponent = 0;

  static constexpr Position start() { return {0x0000000810000000, 0x0000001008000000}; }

  [[nodiscard]] constexpr Bitboard empties() const { return ~(player | opponent); }
  [[nodiscard]] constexpr int emptyCount() const { return count(empties()); }
  [[nodiscard]] constexpr Position passed() const { return {opponent, player}; }
  [[nodiscard]] constexpr Position played(Square square, Bitboard flipped) const {
    return {opponent ^ flipped, player ^ flipped ^ bit(square)};
  }
  // The result for the side to move if the game ended here, with the empties going to the winner.
  [[nodiscard]] constexpr int finalScore() const {
    const int lead = count(player) - count(opponent);
    if (lead == 0) return 0;
    return lead > 0 ? lead + emptyCount() : lead - emptyCount();
  }
  // The high bits are the best mixed.
  [[nodiscard]] constexpr std::uint64_t hash() const {
    const std::uint64_t mixed =
        player * 0x9e3779b97f4a7c15 + std::rotl(opponent, 29) * 0xd1342543de82ef95;
    return (mixed ^ (mixed >> 32)) * 0xaf251af3b0f025b5;
  }

  constexpr auto operator<=>(const Position&) const = default;
};

// The rules, on the processor's best code path. Search inlines core/kernels.hpp instead.
Bitboard legalMoves(Position position);
// The discs that a move on an empty square turns; none if it is illegal.
Bitboard flips(Position position, Square square);

inline bool isGameOver(Position position) {
  return legalMoves(position) == 0 && legalMoves(position.passed()) == 0;
}

inline bool mustPass(Position position) {
  return legalMoves(position) == 0 && legalMoves(position.passed()) != 0;
}

inline bool isLegal(Position position, Square move) {
  if (move == kPass) return mustPass(position);
  return move >= 0 && move < kSquares && contains(legalMoves(position), move);
}

// `move` must be legal; it may be kPass.
inline Position play(Position position, Square move) {
  return move == kPass ? position.passed() : position.played(move, flips(position, move));
}

// The leaves `depth` plies below. A pass is a ply, and a finished game is a leaf.
std::uint64_t perft(Position position, int depth);

}  // namespace kaeshi::impl
