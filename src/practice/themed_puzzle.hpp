#pragma once

// Positions in which a player went wrong, one move is clearly the best, and a reason says why.

#include <functional>
#include <set>

#include "human/predictor.hpp"
#include "practice/card.hpp"
#include "study/reasons/reasons.hpp"

namespace kaeshi::impl {

// The answer is at least this many discs better than every other move.
constexpr double kClearDiscs = 4;
// The search for one puzzle gives up after so many games.
constexpr int kMostGamesForPuzzle = 500;

enum class PuzzleDifficulty : std::uint8_t { Easy, Medium, Hard };

// By the chance that a tournament player finds the answer.
PuzzleDifficulty puzzleDifficulty(double findChance);
// "easy", "medium" or "hard".
std::string_view difficultyName(PuzzleDifficulty difficulty);

// What is left empty may be anything.
struct PuzzleWish {
  std::optional<ReasonKind> theme{};
  std::optional<PuzzleDifficulty> difficulty{};
  std::optional<GamePhase> phase{};
};

// An empty name is no wish. Throws Error for an unknown one.
PuzzleWish parsePuzzleWish(std::string_view theme, std::string_view difficulty,
                           std::string_view phase);

// Gives a game at each call, and nothing once it has run out.
using GameSupply = std::function<std::optional<Game>()>;

// Looks through games for puzzles. A card's `mistake` is the game's move, judged against the
// answer.
class PuzzleFinder {
 public:
  // `known` has the practiceKey of each position that is not to be given.
  PuzzleFinder(Engine& engine, const EngineOptions& options, GameSupply games,
               const PuzzleWish& wish, std::set<Position> known = {});

  // Nothing if the games have run out, or `mostGames` more have had none. Throws Error on a stop.
  std::optional<Card> next(int mostGames = kMostGamesForPuzzle, const std::stop_token& stop = {});
  // As `next`, but where that has nothing it throws Error, which says how far it looked.
  Card first(const std::stop_token& stop = {});
  [[nodiscard]] int gamesSeen() const { return gamesSeen_; }

 private:
  bool takeGame();
  std::optional<Card> puzzleBefore(NodeId played, const std::stop_token& stop);
  std::optional<ReviewedMove> wantedMistake(const Board& board, Square move,
                                            const std::stop_token& stop);

  Engine& engine_;
  Predictor predictor_;
  GameSupply games_;
  PuzzleWish wish_;
  std::set<Position> known_;
  int gamesSeen_ = 0;
  Game game_;
  // The moves of `game_` that are still to be looked at, the earliest last.
  std::vector<NodeId> waiting_;
  // Those that `game_` has given.
  Bitboard answers_ = 0;
};

}  // namespace kaeshi::impl
