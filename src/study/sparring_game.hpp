#pragma once

#include "game/game.hpp"

namespace kaeshi::impl {

// Who sits where in a game between a person and a sparring level.
struct Seating {
  Color human = Color::Black;
  int level = 1;

  bool operator==(const Seating&) const = default;
};

// Writes the seating into the players' names, unless the game is between other players.
void recordSeating(GameInfo& info, const Seating& seating);
// What recordSeating wrote, so that a saved game resumes as it was left. In any other game the
// person takes the side to move, against `level`.
Seating seatingToResume(const Game& game, int level);

// The game as it was before the last disc that `side` played; nothing if it has played none.
// Comments and variations before that point stay.
std::optional<Game> takenBack(const Game& game, Color side);

}  // namespace kaeshi::impl
