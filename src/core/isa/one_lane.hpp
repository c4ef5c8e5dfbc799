#pragma once

// Lanes let an instruction set play several moves of a position at once. A set that has no such
// header of its own gets this one, which plays them one by one and says what the operations mean.

#include <span>

KAESHI_ISA_BEGIN

// A set of squares, or a small number, for each of the moves.
using Lanes = Bitboard;

inline Bitboard laneOf(Lanes lanes, int /*lane*/) { return lanes; }
inline Lanes countEach(Lanes sets) { return count(sets); }
inline Lanes neighboursOfEach(Lanes sets) { return neighbours(sets); }

// The first moves of a set, as many as there are lanes, played.
struct MoveLanes {
  static constexpr int size = 1;
  Lanes square;
  Lanes flipped;
  Lanes replies;  // the opponent's legal moves afterwards

  // Takes them out of `moves`, which must not be empty.
  [[gnu::always_inline]] MoveLanes(Position position, Bitboard& moves) {
    const Square first = firstSquare(moves);
    moves &= moves - 1;
    const VectorSet player = toVector(position.player);
    const VectorSet opponent = toVector(position.opponent);
    const VectorSet turned = flipsOf(player, opponent, first);
    square = first;
    flipped = toBitboard(turned);
    replies = movesOf(opponent ^ turned, (player | vectorOfSquare(first)) ^ turned,
                      position.empties() ^ bit(first));
  }

  // The same for moves that were played before, each with these three members.
  template <typename Move>
  explicit MoveLanes(std::span<Move> moves)
      : square(moves[0].square), flipped(moves[0].flipped), replies(moves[0].replies) {}

  // The move's square as a set, and the squares that touch it.
  [[nodiscard]] Lanes placed() const { return Bitboard{1} << square; }
  [[nodiscard]] Lanes adjacent() const { return kNeighbours[square]; }
};

KAESHI_ISA_END
