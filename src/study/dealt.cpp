#include "study/dealt.hpp"

#include <algorithm>
#include <array>
#include <span>

#include "core/symmetry.hpp"
#include "formats/fields.hpp"

namespace kaeshi::impl {
namespace {

// Worked out beforehand, so that a review and the archive agree, and an import needs no engine.
constexpr auto kDealtLookingLines = std::to_array<std::string_view>({
#include "study/dealt_lines.inc"
});
constexpr std::size_t kSharedLetters = 12;

// The first eight moves of a game from the standard start, turned so that they open with f5.
std::string openingLetters(const Game& game) {
  constexpr Square kF5 = squareAt(5, 4);
  NodeId id = game.node(kRoot).firstChild;
  Symmetry turn = 0;
  while (transform(Position::start(), turn) != Position::start() ||
         transformSquare(game.node(id).move, turn) != kF5) {
    ++turn;
  }
  std::string letters;
  for (int ply = 0; ply < kXotMoves; ++ply, id = game.node(id).firstChild) {
    letters += moveName(transformSquare(game.node(id).move, turn));
  }
  return letters;
}

bool looksDealt(const std::string& opening) {
  const std::string start = opening.substr(0, kSharedLetters);
  const std::span rows(kDealtLookingLines);
  const auto row = std::ranges::lower_bound(rows, std::string_view(start));
  return row != rows.end() && row->starts_with(start) &&
         row->find(' ' + opening.substr(kSharedLetters)) != std::string_view::npos;
}

}  // namespace

DealtMoves dealtMovesOf(const Game& game) {
  const GameInfo& info = game.info;
  const int moves = game.moveNumber(game.last());
  // A game against Kaeshi, which has a level, records whatever was dealt.
  if (info.dealtMoves != 0 || info.level) return {std::clamp(info.dealtMoves, 0, moves)};
  if (game.start() != Board{}) return {};
  if (namesXot(info.event)) return {std::min(kXotMoves, moves)};
  if (moves < kXotMoves || !looksDealt(openingLetters(game))) return {};
  return {kXotMoves, true};
}

}  // namespace kaeshi::impl
