#pragma once

#include <map>
#include <string>
#include <vector>

#include "game/game.hpp"
#include "study/review.hpp"

namespace kaeshi::impl {

struct PlayerRecord {
  std::string name;
  int games = 0;
  int wins = 0;
  int draws = 0;
  int losses = 0;
  int blunders = 0;
  // Summed over the games.
  LossByPhase discsLost{};

  [[nodiscard]] double discsLostPerGame() const { return discsLost.total() / games; }
};

// Totals over many reviews. Players without a name count as "(Black)" and "(White)".
class PlayerSummary {
 public:
  void add(const Game& game, const Review& review);
  // The most accurate first.
  [[nodiscard]] std::vector<PlayerRecord> players() const;

 private:
  std::map<std::string, PlayerRecord> byName_;
};

}  // namespace kaeshi::impl
