#pragma once

// The user's mistakes, read from the reviews of saved games.

#include "archive/saved_games.hpp"
#include "practice/card.hpp"

namespace kaeshi::impl {

// A saved game that has a review.
struct ReviewedGame {
  std::int64_t id = 0;
  std::string title{};
  std::int64_t savedAt = 0;
  GameInfo info{};
  // As ownSide gives it.
  std::optional<Color> side{};
  // The user has chosen a side for this game, or neither.
  bool chosen = false;
  // It was copied from a search, so nobody is asked whose it is.
  bool found = false;
  // Of both sides.
  std::vector<Card> mistakes{};

  [[nodiscard]] int mistakesOf(Color color) const;
  // It has puzzles to give, but nothing says whose.
  [[nodiscard]] bool waitsForSide() const {
    return !side && !chosen && !found && !mistakes.empty();
  }
};

// The user's: as chosen for this game; or else its seat; or else that with one of their names.
std::optional<Color> ownSide(Database& database, const SavedGame& saved,
                             const std::vector<std::string>& own);
// The last saved comes first. It reads every one of them, so ask once.
std::vector<ReviewedGame> reviewedGames(Database& database);
bool waitsForSide(Database& database, const SavedGame& saved);
std::int64_t gamesWaitingForSide(const std::vector<ReviewedGame>& games);
// Nothing stands for neither. The side's name becomes one of the user's own, and any other
// choice takes that back. Throws Error if there is no such saved game.
void chooseSide(Database& database, std::int64_t savedGame, std::optional<Color> side);
// One for each position, the costliest first.
std::vector<Card> mistakeCards(const std::vector<ReviewedGame>& games);

}  // namespace kaeshi::impl
