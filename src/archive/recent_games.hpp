#pragma once

// What a player plays now. A game counts half as much for every two years before their latest.

#include "archive/game_search.hpp"
#include "core/random.hpp"

namespace kaeshi::impl {

// Only a player's latest games are looked at.
constexpr std::size_t kMaxRecentGames = 5000;

struct WeightedGame {
  GameId id = 0;
  double weight = 1;
};

// The latest first. Those with dealt moves are left out, and one without a date counts in full.
std::vector<WeightedGame> recentGames(Database& database, GameFilter filter);

// One of the moves that the filter's player has made here, each as likely as its games weigh.
std::optional<Square> imitatePlayer(Database& database, const Board& board, GameFilter filter,
                                    Random& random);

// YYYY, YYYY-MM or YYYY-MM-DD, as much as is sure, so that later dates sort later. Or empty.
std::string sortableDate(std::string_view written);

}  // namespace kaeshi::impl
