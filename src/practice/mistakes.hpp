#pragma once

// The user's mistakes, read from the reviews of saved games.

#include "archive/saved_games.hpp"
#include "practice/card.hpp"

namespace kaeshi::impl {

// A saved game that has a review.
struct ReviewedGame {
  std::int64_t id = 0;
  GameInfo info{};
  // The user's: as chosen for this game; or else its seat, or that of a name chosen in another.
  std::optional<Color> side{};
  // Of both sides.
  std::vector<Card> mistakes{};

  [[nodiscard]] int mistakesOf(Color color) const;
};

// The last saved comes first.
std::vector<ReviewedGame> reviewedGames(Database& database);
// Nothing stands for neither. Throws Error if there is no such saved game.
void chooseSide(Database& database, std::int64_t savedGame, std::optional<Color> side);
// One for each position, the costliest first.
std::vector<Card> mistakeCards(Database& database);

}  // namespace kaeshi::impl
