#pragma once

#include <span>
#include <vector>

#include "search/engine.hpp"

namespace kaeshi::impl {

struct HumanModel;

struct MoveChance {
  Square move;
  double chance;
};

// Says what a person would play. It has a tiny engine of its own, so each thread needs one.
class Predictor {
 public:
  // The options give the weights. `model` must outlive it; null stands for the built-in one.
  explicit Predictor(const EngineOptions& options, const HumanModel* model = nullptr);

  // Every legal move, the likeliest first, for someone whose reviews total that loss. A forced pass
  // is {kPass, 1}, and a finished game has none. No earlier call changes the answer.
  std::vector<MoveChance> chances(Position position, double discsLostPerGame);

 private:
  const HumanModel* model_;
  Engine engine_;
};

// That one of `moves` is played.
double chanceOf(std::span<const MoveChance> chances, Bitboard moves);

}  // namespace kaeshi::impl
