#pragma once

// A position of at most seven empties, in the form in which last_empties.hpp plays it out, and the
// solver of its last three. An instruction set with a ray form has ending_in_lanes.hpp instead.

#include "core/facts.hpp"
#include "core/kernels.hpp"

KAESHI_ISA_BEGIN

// The wanted members of `set`, or all of it if it has none. A branch here would mispredict.
inline Bitboard preferring(Bitboard set, Bitboard wanted) {
  const Bitboard both = set & wanted;
  return both | (set & (0 - Bitboard{both == 0}));
}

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
    return !after(move, flipsOf(player_, opponent_, move)).cutsWithThree(-alpha);
  }

 private:
  enum class Answer { Cuts, FallsShort, NoMove };

  [[nodiscard, gnu::always_inline]] Ending after(Square move, VectorSet flipped) const {
    Ending child = *this;
    child.player_ = opponent_ ^ flipped;
    child.opponent_ = (player_ | vectorOfSquare(move)) ^ flipped;
    child.empties_ ^= bit(move);
    return child;
  }

  // It is quicker to try each of so few squares than to generate moves.
  [[nodiscard, gnu::always_inline]] bool cutsWithThree(int alpha) const {
    VectorSet tried[3];  // NOLINT(*-avoid-c-arrays): std::array would drop the type's attributes
    Bitboard moves = 0;
    Bitboard rest = empties_;
#pragma GCC unroll 3
    for (int i = 0; i < 3; ++i, rest &= rest - 1) {
      tried[i] = flipsOf(player_, opponent_, firstSquare(rest));
      const Bitboard allIfLegal = 0 - Bitboard{toBitboard(tried[i]) != 0};
      moves |= rest & (0 - rest) & allIfLegal;
    }
    if (moves == 0) [[unlikely]] {
      return cutsAfterPassAtThree(position(), alpha);
    }
    const Bitboard lonely = lonelyEmpties(empties_);
    do {
      const Square move = firstSquare(preferring(moves, lonely));
      moves ^= bit(move);
      if (!after(move, tried[count(empties_ & (bit(move) - 1))]).cutsWithTwo(-alpha)) return true;
    } while (moves != 0);
    return false;
  }

  [[gnu::noinline]] static bool cutsAfterPassAtThree(Position position, int alpha) {
    if (movesOf(position.passed()) == 0) return position.finalScore() > alpha;
    return !Ending(Root(position.empties()), position.passed(), 0).cutsWithThree(-alpha);
  }

  [[nodiscard, gnu::always_inline]] bool cutsWithTwo(int alpha) const {
    const Answer own = tryTwo(player_, opponent_, alpha);
    if (own != Answer::NoMove) [[likely]] {
      return own == Answer::Cuts;
    }
    const Answer reply = tryTwo(opponent_, player_, -alpha);
    return reply == Answer::NoMove ? position().finalScore() > alpha : reply == Answer::FallsShort;
  }

  [[nodiscard, gnu::always_inline]] Answer tryTwo(VectorSet mover, VectorSet other,
                                                  int alpha) const {
    const Square first = firstSquare(empties_);
    const Square second = firstSquare(empties_ & (empties_ - 1));
    const Bitboard firstFlips = toBitboard(flipsOf(mover, other, first));
    const Bitboard secondFlips = toBitboard(flipsOf(mover, other, second));
    const Bitboard theirs = toBitboard(other);
    if (firstFlips != 0 && -solveOne(theirs ^ firstFlips, second) > alpha) return Answer::Cuts;
    if (secondFlips != 0 && -solveOne(theirs ^ secondFlips, first) > alpha) return Answer::Cuts;
    return (firstFlips | secondFlips) != 0 ? Answer::FallsShort : Answer::NoMove;
  }

  // The exact score of the mover, who owns `player`, when only `square` is empty. The last move is
  // never played: its flips are only counted.
  [[gnu::always_inline]] static int solveOne(Bitboard player, Square square) {
    // The score if the opponent gets the empty square and nothing turns.
    const int without = 2 * count(player) - kSquares;
    if (const int won = lastFlipCount(player, square)) return without + 2 * won + 2;
    if (const int lost = lastFlipCount(~player, square)) return without - 2 * lost;
    return without >= 0 ? without + 2 : without;  // neither can play, so the winner gets the square
  }

  VectorSet player_;
  VectorSet opponent_;
  Bitboard empties_;
  Bitboard moves_;
};

KAESHI_ISA_END
