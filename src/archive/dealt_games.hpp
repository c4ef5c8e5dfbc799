#pragma once

// Which imported games have dealt moves, so that a search need not open them.

#include <unordered_map>

#include "archive/position_index.hpp"

namespace kaeshi::impl {

struct DealtStart {
  // On the board when the players took over; 0 if no move was dealt.
  int discs = 0;
  bool guessed = false;

  static DealtStart of(const Game& game);
  [[nodiscard]] bool dealsMoveIn(Position position) const {
    return kSquares - position.emptyCount() < discs;
  }
};

void recordDealtStart(Database& database, GameId game, DealtStart start);
// Of the games that have dealt moves.
std::unordered_map<GameId, DealtStart> dealtStarts(Database& database);

}  // namespace kaeshi::impl
