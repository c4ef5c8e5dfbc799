#pragma once

// One player's games among the saved games that have a review.

#include "archive/game_filter.hpp"
#include "archive/names.hpp"
#include "study/review.hpp"

namespace kaeshi::impl {

struct ReportedGame {
  std::int64_t id = 0;
  Game game;
  Review review;
  Color side = Color::Black;  // the player's
  std::string date{};         // as sortableDate gives it

  [[nodiscard]] const Player& player(Color color) const {
    return color == Color::Black ? game.info.black : game.info.white;
  }
  [[nodiscard]] LossByPhase loss() const { return review.lossOf(side); }
};

// The oldest first; games without a date come last, in the order of saving. A filter that names no
// player stands for the user.
std::vector<ReportedGame> reportedGames(Database& database, const GameFilter& filter);
// Everyone who has such a game, those with the most first.
std::vector<KnownName> reportedPlayers(Database& database);

}  // namespace kaeshi::impl
