#pragma once

#include "game/game.hpp"

namespace kaeshi::impl {

// Who sits where in a game between a person and a sparring level.
struct Seating {
  Color human = Color::Black;
  int level = 1;

  bool operator==(const Seating&) const = default;
};

// Stores the seat and the level, and names the players, unless the game is between other people.
void recordSeating(GameInfo& info, const Seating& seating);
// The stored seat and level, so that a saved game resumes as it was left. Where they are not known
// the person takes the side to move, against `level`.
Seating seatingToResume(const Game& game, int level);

// The game as it was before the last disc that `side` played; nothing if it has played none.
// Comments and variations before that point stay.
std::optional<Game> takenBack(const Game& game, Color side);

}  // namespace kaeshi::impl
