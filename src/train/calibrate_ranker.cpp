#include <fmt/core.h>

#include <cmath>

#include "base/parallel.hpp"
#include "runtime/native_engine.hpp"
#include "train/calibrate.hpp"
#include "train/ranker_model.hpp"

namespace kaeshi::impl {
namespace {

// The nodes that the model's order takes, over the fewest possible: a mean over the stages.
double excessOf(const RankerModel& model, std::span<const ProofChoice> choices) {
  std::array<double, Ranker::kStages> taken{};
  std::array<double, Ranker::kStages> fewest{};
  for (const ProofChoice& choice : choices) {
    if (std::isinf(choice.cheapestCut())) continue;
    const int stage = Ranker::stageOf(choice.position.emptyCount());
    taken[stage] += model.cost(choice);
    fewest[stage] += choice.cheapestCut();
  }
  double sum = 0;
  int stages = 0;
  for (int stage = 0; stage < Ranker::kStages; ++stage) {
    if (fewest[stage] == 0) continue;
    sum += taken[stage] / fewest[stage];
    ++stages;
  }
  return sum / std::max(stages, 1);
}

}  // namespace

void calibrateRanker(Parameters& parameters, const Dataset& data, const CalibrateOptions& options,
                     const TrainingLog& log) {
  const std::vector<Sample> roots = drawSamples(data, options.proofs, options.seed, 20, 25);
  const auto weights = nativeWeights(parameters);
  std::vector<std::vector<ProofChoice>> proofs(roots.size());
  log(fmt::format("calibrate: pricing the moves in {} proofs", roots.size()));
  forEachIndex(
      options.threads, roots.size(), [&](int /*thread*/) { return ProofSampler(weights); },
      [&](ProofSampler& sampler, std::size_t index) {
        Random random = randomFor(options.seed, index + 1);
        proofs[index] = sampler.sample(roots[index].position(), random);
      });

  std::vector<ProofChoice> training;
  std::vector<ProofChoice> validation;
  for (std::size_t index = 0; index < proofs.size(); ++index) {
    std::vector<ProofChoice>& part = index % 16 == 15 ? validation : training;
    std::ranges::copy(std::exchange(proofs[index], {}), std::back_inserter(part));
  }
  if (training.empty()) return;
  Random random = randomFor(options.seed, 0);
  RankerModel model(training, random);
  constexpr int kEpochs = 3;
  const auto steps = static_cast<double>(kEpochs * training.size());
  std::size_t done = 0;
  for (int epoch = 1; epoch <= kEpochs; ++epoch) {
    shuffle(training, random);
    for (const ProofChoice& choice : training) {
      model.learn(choice, static_cast<float>(1 - static_cast<double>(done++) / steps));
    }
    const double excess = excessOf(model, validation);
    log(fmt::format("calibrate: ordering from {} choices, pass {} of {}; {}", training.size(),
                    epoch, kEpochs,
                    excess == 0 ? "no proofs held out"
                                : fmt::format("nodes over the fewest possible: {:.3f}", excess)));
  }
  constexpr std::size_t kAmpleProofs = 100'000;
  if (roots.size() < kAmpleProofs) {
    log("calibrate: so few proofs order worse than the built-in weights do; --proofs 0 keeps the "
        "old ordering");
  }
  parameters.small->ranker = model.quantised();
  parameters.small->forecast = kCalibratedForecast;
}

}  // namespace kaeshi::impl
