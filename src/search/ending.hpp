#pragma once

// A position of at most eight empties, in the form in which last_empties.hpp plays it out.
// AVX2 has ending_in_lines.hpp instead, and AVX-512 ending_in_lanes.hpp.

#include "core/facts.hpp"
#include "core/kernels.hpp"
#include "search/last_three.hpp"

KAESHI_ISA_BEGIN

class Ending {
 public:
  // What all the endings below one root have in common.
  struct Root {
    explicit Root(Bitboard /*empties*/) {}
  };

  [[gnu::always_inline]] Ending(const Root& /*root*/, Position position, Bitboard moves)
      : player_(toVector(position.player)),
        opponent_(toVector(position.opponent)),
        empties_(position.empties()),
        moves_(moves) {}

  [[nodiscard, gnu::always_inline]] Position position() const {
    return {toBitboard(player_), toBitboard(opponent_)};
  }
  [[nodiscard]] Bitboard moves() const { return moves_; }
  // The moves that would be corners, and those on the edges.
  [[nodiscard]] static Bitboard corners() { return kCorners; }
  [[nodiscard]] static Bitboard edges() { return kEdges; }

  // Of these moves, one that is alone in its region, and within that a corner, then an edge. This
  // beats ordering by the parity of quadrants.
  [[nodiscard, gnu::always_inline]] Square firstOf(Bitboard moves) const {
    return firstSquare(
        preferring(preferring(preferring(moves, lonelyEmpties(empties_)), kCorners), kEdges));
  }

  // `move` must be legal, and a pass needs a position with no move.
  [[nodiscard, gnu::always_inline]] Ending played(Square move) const {
    Ending child = after(move, flipsOf(player_, opponent_, move));
    child.moves_ = movesOf(child.player_, child.opponent_, child.empties_);
    return child;
  }
  [[gnu::always_inline]] void pass() {
    const VectorSet mover = player_;
    player_ = opponent_;
    opponent_ = mover;
    moves_ = movesOf(player_, opponent_, empties_);
  }

  // With four empties: whether the move scores above alpha.
  [[nodiscard, gnu::always_inline]] bool cutsFromFour(Square move, int alpha) const {
    const Ending child = after(move, flipsOf(player_, opponent_, move));
    return !cutsWithThree(child.player_, child.opponent_, child.empties_, -alpha);
  }

 private:
  [[nodiscard, gnu::always_inline]] Ending after(Square move, VectorSet flipped) const {
    Ending child = *this;
    child.player_ = opponent_ ^ flipped;
    child.opponent_ = (player_ | vectorOfSquare(move)) ^ flipped;
    child.empties_ ^= bit(move);
    return child;
  }

  VectorSet player_;
  VectorSet opponent_;
  Bitboard empties_;
  Bitboard moves_;
};

KAESHI_ISA_END
