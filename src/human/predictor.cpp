#include "human/predictor.hpp"

#include <algorithm>
#include <cmath>

#include "core/facts.hpp"
#include "core/symmetry.hpp"
#include "human/human_model.hpp"

namespace kaeshi::impl {
namespace {

// The fit knew each player's own strength, but a level stands for many people, who agree less.
// Chosen on WTHOR 2010 and 2011, whose moves the fit did not use.
constexpr double kSoftening = 0.9;

// Raises the chances of `moves` to a power, and keeps their sum.
void sharpen(std::span<MoveChance> chances, Bitboard moves, double power) {
  const double before = chanceOf(chances, moves);
  for (MoveChance& each : chances) {
    if (contains(moves, each.move)) each.chance = std::pow(each.chance, power);
  }
  const double after = chanceOf(chances, moves);
  for (MoveChance& each : chances) {
    if (contains(moves, each.move) && after > 0) each.chance *= before / after;
  }
}

}  // namespace

Predictor::Predictor(const EngineOptions& options, const HumanModel* model)
    : model_(model != nullptr ? model : &builtInHumanModel()), engine_(glanceOptions(options)) {}

std::vector<MoveChance> Predictor::chances(Position position, double discsLostPerGame) {
  const Bitboard moves = legalMoves(position);
  if (mustPass(position)) return {{kPass, 1}};
  if (moves == 0) return {};
  if (count(moves) == 1) return {{firstSquare(moves), 1}};

  const double loss = std::max(1.0, discsLostPerGame);
  const double nearestKnown = std::clamp<double>(loss, model_->leastLoss, model_->mostLoss);
  // A selective search depends on the order of the moves, so every orientation is judged as one.
  const auto [key, symmetry] = canonical(position);
  std::vector<double> values;
  for (const MoveFeatures& move :
       featuresOfMoves(key, glanceAt(engine_, key), model_->lines, nearestKnown)) {
    values.push_back(kSoftening * appealOf(*model_->network, move).appeal);
  }
  appealsToChances(values);
  std::vector<MoveChance> all;
  const Bitboard movesOfKey = legalMoves(key);
  for (const Square move : SquaresOf(moves)) {
    all.push_back({move, values[count(movesOfKey & (bit(transformSquare(move, symmetry)) - 1))]});
  }

  // Beyond the people that the model has seen, a stronger player is surer of the same moves and a
  // weaker one less sure. Even a beginner sees a corner, though.
  if (loss < nearestKnown) sharpen(all, moves, std::sqrt(nearestKnown / loss));
  if (loss > nearestKnown) sharpen(all, moves & ~kCorners, std::pow(nearestKnown / loss, 2));
  std::ranges::stable_sort(all, std::greater{}, &MoveChance::chance);
  return all;
}

double chanceOf(std::span<const MoveChance> chances, Bitboard moves) {
  double total = 0;
  for (const MoveChance& each : chances) {
    if (each.move != kPass && contains(moves, each.move)) total += each.chance;
  }
  return total;
}

}  // namespace kaeshi::impl
