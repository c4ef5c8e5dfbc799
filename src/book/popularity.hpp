#pragma once

#include <stop_token>

#include "book/draft.hpp"
#include "game/game.hpp"
#include "human/predictor.hpp"

namespace kaeshi::impl {

// Foresees which openings people will play, from those that they have played. Where the games are
// few or old, the model of human play fills in.
class Popularity {
 public:
  // The options give the weights. No position lies more than `plies` moves from the start.
  Popularity(const EngineOptions& options, int plies) : predictor_(options), plies_(plies) {}

  // Counts the first moves of the game's main line.
  void add(const Game& game);
  // Canonical positions, the likeliest first, so that each comes after one that leads to it.
  std::vector<Position> likeliest(std::size_t wanted, const std::stop_token& stop);

 private:
  // A move of a game, between two canonical positions.
  struct Played {
    std::uint64_t fromHash;
    std::uint32_t toHash;
    int year;  // 0 if unknown
  };
  struct Sequel {
    Position key;
    double chance;
  };

  std::vector<Sequel> sequelsOf(Position key);

  Predictor predictor_;
  int plies_;
  std::vector<Played> played_;
  int lastYear_ = 0;
};

}  // namespace kaeshi::impl
