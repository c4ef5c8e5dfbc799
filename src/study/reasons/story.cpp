#include "study/reasons/story.hpp"

#include <algorithm>

#include "game/replay.hpp"
#include "study/reasons/codes.hpp"

namespace kaeshi::impl::reasoning {
namespace {

std::string movesUpTo(const Course& course, int last) {
  std::string text = moveName(course[1].move);
  for (int step = 2; step <= last; ++step) text += ' ' + moveName(course[step].move);
  return text;
}

}  // namespace

Course courseOf(Board board, std::span<const Square> line, Color favoured) {
  const auto seen = [&] { return Position{board.discs(favoured), board.discs(other(favoured))}; };
  Course course{{seen()}};
  int entries = 0;
  for (const Square move : line) {
    const Board before = board;
    board = board.played(move);
    ++entries;
    if (move == kPass) continue;
    course.push_back({seen(), move, before.position.opponent & board.position.opponent,
                      before.toMove == favoured, entries});
  }
  return course;
}

int Story::reach(int most) const {
  return std::min(most, static_cast<int>(std::min(shown.size(), other.size())) - 1);
}

bool Story::seesPast(int step) const {
  const auto goesOn = [step](const Course& course) {
    return std::ssize(course) > step + 2 || isGameOver(course.back().position);
  };
  return goesOn(shown) && goesOn(other);
}

Message Story::counts(int step, Color side, Message here, Message there) const {
  return Message(codes::kCountsDiffer, movesUpTo(shown, step), colorMessage(side),
                 movesUpTo(other, step), std::move(here), std::move(there));
}

Message Story::byLine(const std::string& place, int step, int plain) const {
  const bool afterPass = shown[step].entries > step;
  if (step <= plain && !afterPass) return Message::verbatim(place);
  return Message(codes::kByLine, place, movesUpTo(shown, step));
}

Reason Story::reason(ReasonKind kind, Message text, Bitboard squares, int step) const {
  return {kind, std::move(text), squares, blames(), shown[step].entries};
}

std::string squaresText(Bitboard squares) {
  std::string text;
  for (const Square square : SquaresOf(squares)) {
    text += (text.empty() ? "" : " ") + moveName(square);
  }
  return text;
}

std::string spanText(Bitboard squares) {
  return moveName(firstSquare(squares)) + '-' + moveName(kSquares - 1 - std::countl_zero(squares));
}

Bitboard safeMoves(Position position) {
  const Bitboard closedCorners = kCorners & ~legalMoves(position.passed());
  Bitboard safe = 0;
  for (const Square move :
       SquaresOf(legalMoves(position) & ~xSquaresOf(position.empties() & kCorners))) {
    if ((legalMoves(play(position, move)) & closedCorners) == 0) safe |= bit(move);
  }
  return safe;
}

}  // namespace kaeshi::impl::reasoning
