#pragma once

#include <array>
#include <optional>

#include "human/sparring.hpp"
#include "match/statistics.hpp"

namespace kaeshi::impl {

// A player's games against the sparring levels, whose own ratings are taken as known.
class Ladder {
 public:
  struct Rung {
    int wins = 0;
    int draws = 0;
    int losses = 0;

    [[nodiscard]] int games() const { return wins + draws + losses; }
  };

  // `halfPoints` is the player's result: 0, 1 or 2.
  void add(int level, int halfPoints);
  [[nodiscard]] const Rung& against(int level) const { return rungs_.at(level - 1); }

  // The likeliest rating, and the 95% interval of its likelihood ratio. After only wins or only
  // losses, the rating and one end are infinite. Nothing before the first game.
  [[nodiscard]] std::optional<EloEstimate> rating() const;
  // The level nearest to the player's strength, against which a game tells the most. Climbers that
  // play side by side have a number each, so that they begin on different levels.
  [[nodiscard]] int nextLevel(int climber = 0) const;

 private:
  std::array<Rung, kTopLevel> rungs_{};
};

}  // namespace kaeshi::impl
