#include <fmt/core.h>

#include "runtime/native_engine.hpp"
#include "train/calibrate.hpp"
#include "train/parallel.hpp"
#include "train/ranker_model.hpp"

namespace kaeshi::impl {
namespace {

std::string excessByTier(const RankerModel& model, std::span<const ProofChoice* const> choices) {
  std::array<double, Ranker::kTiers> excess{};
  std::array<double, Ranker::kTiers> weights{};
  for (const ProofChoice* choice : choices) {
    const int tier = Ranker::tierOf(choice->position.emptyCount());
    excess[tier] += choice->weight * std::log(model.cost(*choice) / choice->cheapestCut());
    weights[tier] += choice->weight;
  }
  std::string text;
  for (int tier = 0; tier < Ranker::kTiers; ++tier) {
    if (weights[tier] > 0) text += fmt::format(" {:.4f}", std::exp(excess[tier] / weights[tier]));
  }
  return text;
}

}  // namespace

void calibrateRanker(Parameters& parameters, const Dataset& data, const CalibrateOptions& options,
                     const TrainingLog& log) {
  const std::vector<Sample> roots = drawSamples(data, options.proofs, options.seed, 15, 19);
  const auto weights = nativeWeights(parameters);
  std::vector<std::vector<ProofChoice>> proofs(roots.size());
  log(fmt::format("calibrate: pricing the moves in {} proofs", roots.size()));
  forEachIndex(
      options.threads, roots.size(), [&](int /*thread*/) { return ProofSampler(weights); },
      [&](ProofSampler& sampler, std::size_t index) {
        Random random = randomFor(options.seed, index + 1);
        proofs[index] = sampler.sample(roots[index].position(), random);
      });

  std::vector<const ProofChoice*> training;
  std::vector<const ProofChoice*> validation;
  for (std::size_t index = 0; index < proofs.size(); ++index) {
    for (const ProofChoice& choice : proofs[index]) {
      (index % 16 == 15 ? validation : training).push_back(&choice);
    }
  }
  RankerModel model;
  Random random = randomFor(options.seed, 0);
  constexpr int kEpochs = 2;
  for (int epoch = 0; epoch < kEpochs; ++epoch) {
    shuffle(training, random);
    for (const ProofChoice* choice : training) model.learn(*choice);
    log(fmt::format(
        "calibrate: ordering from {} choices; nodes over the fewest possible, by tier:{}",
        training.size(), excessByTier(model, validation)));
  }
  if (!training.empty()) model.quantiseInto(parameters.small->ranker);
}

}  // namespace kaeshi::impl
