#pragma once

// Endgames that one move alone wins. Every claim here is the solver's, never an estimate.

#include "core/random.hpp"
#include "practice/card.hpp"
#include "search/engine.hpp"

namespace kaeshi::impl {

constexpr int kMinPuzzleEmpties = 4;
constexpr int kMaxPuzzleEmpties = 24;
// With fewer to choose from, guessing would do.
constexpr int kMinPuzzleChoices = 3;

// A position of a close game between fallible players, where one move wins and the others draw or
// lose. The seed and the weights decide it, whatever the threads. Throws Error if `empties` is out
// of range, or on a stop.
Card makeEndgamePuzzle(Engine& engine, Random& random, int empties,
                       const std::stop_token& stop = {});

struct Defence {
  // The exact score of the move, for the side that made it.
  int score = 0;
  // Perfect play and passes, until that side has a move again or the game is over.
  std::vector<Square> replies{};
  bool gameOver = false;

  [[nodiscard]] bool beaten() const { return score > 0; }
};

// Both throw Error for more than kMaxPuzzleEmpties or on a stop, and `defend` for an illegal move.
Defence defend(Engine& engine, const Board& board, Square move, const std::stop_token& stop = {});
// Perfect play to the end of the game.
Line solveEndgame(Engine& engine, Position position, const std::stop_token& stop = {});

}  // namespace kaeshi::impl
