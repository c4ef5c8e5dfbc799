#pragma once

#include "archive/game_filter.hpp"
#include "archive/position_index.hpp"

namespace kaeshi::impl {

class Book;

// How some games fared for one side. Those without a result count only in `games`.
struct Tally {
  std::int64_t games = 0;
  std::int64_t wins = 0;
  std::int64_t draws = 0;
  std::int64_t losses = 0;
  std::int64_t withMargin = 0;
  std::int64_t totalLead = 0;

  void add(const Finish& finish, Color side);
  Tally& operator+=(const Tally& more);
  // The share of the points, from 0 to 1, a draw being half.
  [[nodiscard]] std::optional<double> points() const;
  [[nodiscard]] std::optional<double> meanLead() const;
};

struct PlayedMove {
  Square move = kNoMove;
  Tally tally{};
  std::optional<double> bookScore{};
  std::optional<double> bookError{};
};

// All tallies are for the side to move.
struct PositionStatistics {
  Tally tally;
  // The most played first. Moves that are mirror images count as one, under the commonest of them.
  std::vector<PlayedMove> moves;
  // The games that are not counted because their next move was dealt, and those of them in which
  // that is a guess.
  std::int64_t dealt = 0;
  std::int64_t dealtGuessed = 0;
  // That one must know, by the book.
  std::optional<int> bookLines{};
};

PositionStatistics positionStatistics(Database& database, const Board& board,
                                      const GameFilter& filter);

// Gives the moves their book scores, and adds those of the book that nobody has played.
void addBookScores(PositionStatistics& statistics, Position position, const Book& book);

// The latest year first, and within it the last imported.
std::vector<GameId> findGames(Database& database, const std::optional<Board>& reaching,
                              const GameFilter& filter);

// The game in the orientation in which it reaches `board`, and the node where it does. Nothing if
// its main line never does.
std::optional<std::pair<Game, NodeId>> turnedToReach(const Game& game, const Board& board);

}  // namespace kaeshi::impl
