#pragma once

// One line of a transcript, as people type it.

#include <string>
#include <string_view>
#include <vector>

#include "game/game.hpp"

namespace kaeshi::impl {

struct WrittenMove {
  Square move = kNoMove;
  std::optional<Color> side;
};

struct MoveLine {
  enum class Kind : std::uint8_t {
    Moves,
    Numbers,  // a result, or a move number that a line break parted from its move
    Prose
  };

  Kind kind = Kind::Moves;
  std::vector<WrittenMove> moves;
  std::string stray;    // what stands after `moves` where a move should
  int firstNumber = 0;  // the move number that the line starts with
  std::string label;    // before the moves: "Game 2: f5d6" always starts a game
  std::string verdict;  // after them: a result, or a number
};

// The text must have been through foldToAscii.
MoveLine readMoveLine(std::string_view text);
// The same for text that can only be moves.
MoveLine readMoves(std::string_view text);
// Whether the line starts with one of a game's four first moves.
bool opensGame(const MoveLine& line);
// Adds the line's moves after `from`, and returns the last. Throws Error for a bad one.
NodeId playLine(Game& game, NodeId from, const MoveLine& line);

}  // namespace kaeshi::impl
