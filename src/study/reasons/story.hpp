#pragma once

// Two lines from one position, seen by the side that the first of them favours. Every kind of
// reason is looked for twice: as what the played line gives the opponent, and as what the better
// line gives the mover.

#include <string>

#include "study/reasons/reasons.hpp"

namespace kaeshi::impl::reasoning {

// No reason rests on more discs of a line than this: a person could not follow it.
constexpr int kLongestStory = 8;
// With fewer empties, walls, quiet moves and the shape of an edge no longer decide anything.
constexpr int kShapeLeastEmpties = 16;

// A line after so many discs. Passes are no steps, so two lines have the same empties at each step.
struct Step {
  // `player` is always the favoured side, whoever is to move.
  Position position;
  Square move = kNoMove;
  Bitboard flipped = 0;
  bool byFavoured = false;
  // How many entries of the line lead here, passes included.
  int entries = 0;
};

// The first step is the position that the line starts from.
using Course = std::vector<Step>;

Course courseOf(Board board, std::span<const Square> line, Color favoured);

struct Story {
  Course shown;
  Course other;
  Color favoured;

  // The favoured side is the opponent, and `shown` is the played line.
  [[nodiscard]] bool blames() const { return !shown[1].byFavoured; }
  // The last step, up to `most`, that both lines reach.
  [[nodiscard]] int reach(int most = kLongestStory) const;
  // Both lines go on for a move of each side after the step, or to the end of the game.
  [[nodiscard]] bool seesPast(int step) const;

  // A sentence whose first values are the shown line's move, `side` and the other line's move.
  template <typename... Values>
  [[nodiscard]] Message sentence(const Code& code, Color side, Values&&... values) const {
    return Message(code, moveName(shown[1].move), colorMessage(side), moveName(other[1].move),
                   std::forward<Values>(values)...);
  }
  // "After h5 f2, Black has `here`; after d7 c8, Black has `there`."
  [[nodiscard]] Message counts(int step, Color side, Message here, Message there) const;
  // `place`, followed by the shown line's moves up to `step` if there are more than `plain`, or
  // a pass lies between them.
  [[nodiscard]] Message byLine(const std::string& place, int step, int plain) const;
  [[nodiscard]] Reason reason(ReasonKind kind, Message text, Bitboard squares, int step) const;
};

// "a1 b1 a2"
std::string squaresText(Bitboard squares);
// "b1-f1"
std::string spanText(Bitboard squares);

// The squares diagonally next to these corners.
constexpr Bitboard xSquaresOf(Bitboard corners) { return neighbours(corners) & ~kEdges; }
constexpr Bitboard frontierDiscs(Bitboard discs, Position position) {
  return discs & neighbours(position.empties());
}
// The moves that are on no X square of an empty corner, and open no corner to the opponent.
Bitboard safeMoves(Position position);

}  // namespace kaeshi::impl::reasoning
