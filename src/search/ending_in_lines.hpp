#pragma once

// ending.hpp's Ending, on turned boards with a lane for each empty square. A move is the number of
// its lane.

#include "core/isa/avx2_turned.hpp"
#include "search/last_three_in_lines.hpp"

KAESHI_ISA_BEGIN

class Ending {
 public:
  struct Root {
    EightSquares squares;
    const CrossingTable& crossings = CrossingTable::get();
    // Those of each level, from eight empties down to four. They are read a byte at a time, and
    // kept in an Ending they would be copied on the way, which is slow. So of two Endings on one
    // level, only the later can be played on.
    mutable std::array<Closings, 5> closings;

    [[gnu::always_inline]] explicit Root(Bitboard empties) : squares(empties) {}
  };

  [[gnu::always_inline]] Ending(const Root& root, Position position, Bitboard /*moves*/)
      : Ending(root, turn(position.player), turn(position.opponent), position.empties(),
               (1U << position.emptyCount()) - 1, root.closings.data()) {}

  [[nodiscard, gnu::always_inline]] Position position() const {
    return {toBitboard(player_), toBitboard(opponent_)};
  }
  [[nodiscard]] Bitboard moves() const { return moves_; }
  [[nodiscard]] Bitboard corners() const { return root_.squares.corners(); }
  [[nodiscard]] Bitboard edges() const { return root_.squares.edges(); }

  [[nodiscard, gnu::always_inline]] int firstOf(Bitboard moves) const {
    return firstSquare(preferring(preferring(preferring(moves, lonely_), corners()), edges()));
  }

  [[nodiscard, gnu::always_inline]] Ending played(int move) const {
    const Turned changed = root_.squares.changedBy(move, *closings_);
    return {root_,
            without(opponent_, changed),
            player_ | changed,
            emptiesAfter(move),
            emptyLanes_ ^ (1U << move),
            closings_ + 1};
  }
  [[gnu::always_inline]] void pass() {
    const Turned mover = player_;
    player_ = opponent_;
    opponent_ = mover;
    findMoves();
  }

  [[nodiscard, gnu::always_inline]] bool cutsFromFour(int move, int alpha) const {
    const Turned theirs = without(opponent_, root_.squares.changedBy(move, *closings_));
    return !cutsWithThree(root_.crossings, theirs, emptiesAfter(move), -alpha);
  }

 private:
  [[gnu::always_inline]] Ending(const Root& root, Turned player, Turned opponent, Bitboard empties,
                                unsigned emptyLanes, Closings* closings)
      : root_(root),
        player_(player),
        opponent_(opponent),
        closings_(closings),
        empties_(empties),
        emptyLanes_(emptyLanes) {
    findMoves();
  }

  [[gnu::always_inline]] void findMoves() {
    const auto [blocked, lonely] = root_.squares.findMoves(player_, opponent_, *closings_);
    moves_ = emptyLanes_ & ~blocked;
    lonely_ = lonely;
  }

  [[nodiscard, gnu::always_inline]] Bitboard emptiesAfter(int move) const {
    return empties_ ^ bit(root_.squares.squareOf(move));
  }

  const Root& root_;
  Turned player_;
  Turned opponent_;
  Closings* closings_;
  Bitboard empties_;
  unsigned emptyLanes_;
  unsigned moves_;
  unsigned lonely_;
};

KAESHI_ISA_END
