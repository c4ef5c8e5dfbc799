#pragma once

#include "game/game.hpp"

namespace kaeshi::impl {

// The first moves of a game that were drawn at random, as in XOT, and are nobody's fault.
struct DealtMoves {
  int count = 0;
  // The record does not tell, but the opening ends level though both sides lost on the way.
  bool guessed = false;

  bool operator==(const DealtMoves&) const = default;
};

// The record comes first, then the event's name, then the shape of the opening. It runs no search.
DealtMoves dealtMovesOf(const Game& game);

}  // namespace kaeshi::impl
