#include "train/bootstrap.hpp"

#include <fmt/core.h>

#include "eval/classic_patterns.hpp"
#include "eval/parameters.hpp"
#include "runtime/native_engine.hpp"
#include "train/labelled_games.hpp"
#include "train/linear_model.hpp"

namespace kaeshi::impl {

void bootstrap(const Dataset& data, const SelfPlayOptions& options, const TrainingLog& log) {
  constexpr int kDepth = 2;
  constexpr int kSolveEmpties = 11;
  Engine solver({.hashMegabytes = 1, .weights = nativeWeights(Parameters())});
  LinearModel<kClassicPatterns> model;
  const auto advise = [&](Position position) {
    const Line best = position.emptyCount() <= kSolveEmpties
                          ? solver.search(position, {.goal = Goal::Exact}).best()
                          : model.advise(position, kDepth);
    return Advice{best.move, best.score, best.exact()};
  };
  const std::vector<int> present = data.batches();
  for (int batch = 0; batch < options.batches; ++batch) {
    Random random = randomFor(options.seed, batch);
    if (!std::ranges::binary_search(present, batch)) {
      solver.clear();
      data.write(batch, playBatch(advise, random, options.gamesPerBatch));
    }
    std::vector<Sample> samples = data.read(batch);
    double misses = 0;
    for (const Sample& sample : samples) {
      misses += std::abs(Scaled{sample.label}.discs() - model.evaluate(sample.position()));
    }
    log(fmt::format("bootstrap: batch {} of {}, linear error {:.2f} discs", batch + 1,
                    options.batches, misses / static_cast<double>(samples.size())));
    Random order = randomFor(~options.seed, batch);
    shuffle(samples, order);
    model.learn(samples);
  }
}

}  // namespace kaeshi::impl
