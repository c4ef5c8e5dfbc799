#pragma once

#include <optional>
#include <vector>

#include "game/game.hpp"
#include "human/sparring.hpp"

namespace kaeshi::impl {

// Where a game begins. It is far smaller than a Game, as a file may hold millions.
struct GivenStart {
  // Throws Error if the game is over.
  explicit GivenStart(const Game& game);

  Board board;
  std::vector<std::uint8_t> moves;
};

// All that decides a set of games.
struct GameRecipe {
  int level = kTournamentLevel;
  // In place of the level, a search this deep scores every move, and one is drawn.
  std::optional<int> depth{};
  // With a depth: a move this many discs worse than another is e times less likely.
  double temperature = 1;
  // Each game opens with this many random moves, which leave it about level.
  int plies = 0;
  // In place of those, the games take these in turn.
  std::vector<GivenStart> starts{};
  std::uint64_t seed = 0;
  // For the levels that know the book.
  BookSearch book{};
};

// Plays games on one thread. A game depends only on the recipe, the weights and its own number, so
// any thread or shard may play any of them.
class GameMaker {
 public:
  // `recipe` must outlive it. Of the options, it takes neither the threads nor the table's size.
  GameMaker(const GameRecipe& recipe, EngineOptions options);

  // `number` counts from 1. Nothing after a stop.
  std::optional<Game> play(std::int64_t number, const std::stop_token& stop);

 private:
  Game opening(std::int64_t number, Random& random);
  Square drawnMove(Position position, int depth, Random& random, const std::stop_token& stop);

  const GameRecipe& recipe_;
  Engine engine_;
  std::optional<SparringPartner> partner_;
};

}  // namespace kaeshi::impl
