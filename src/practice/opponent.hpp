#pragma once

// Preparing for one opponent. Lines are from the standard start, turned so that they open with f5.

#include <stop_token>

#include "archive/game_search.hpp"

namespace kaeshi::impl {

class Engine;

// Only a player's latest games are looked at.
constexpr std::size_t kMaxOpponentGames = 5000;

struct OpponentGame {
  std::vector<Square> moves;  // with passes
  Finish finish;
};

// The games that pass the filter and begin from the standard start.
std::vector<OpponentGame> opponentGames(Database& database, const GameFilter& filter);

struct OpponentLine {
  std::vector<Square> moves;  // the commonest way to its last position
  Tally tally;                // for the opponent
};

// Sorts the games into lines, the most played first, following a much-played line further than a
// rare one. A line ends with a move of the opponent's, unless its games end first.
std::vector<OpponentLine> opponentLines(std::span<const OpponentGame> games, Color side);

// A move of the opponent's, in a position of the book, that loses a disc or more.
struct Departure {
  OpponentLine line;         // ends with the move; the tally is of the games in which it was made
  std::int64_t chances = 0;  // the games in which they had this position
  Square bookMove = kNoMove;
  Square reply = kNoMove;  // the best answer to it
  double cost = 0;         // in discs
  bool fromBook = false;   // otherwise the book has no score for it, and a short search gave one
};

// Those that cost most over all the games come first.
std::vector<Departure> costlyDepartures(std::span<const OpponentGame> games, Color side,
                                        const Book& book, Engine& engine,
                                        const std::stop_token& stop = {});

}  // namespace kaeshi::impl
