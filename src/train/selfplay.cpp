#include "train/selfplay.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <mutex>

#include "base/parallel.hpp"
#include "train/labelled_games.hpp"

namespace kaeshi::impl {

void selfPlay(const Dataset& data, const SelfPlayOptions& options, EngineOptions engine,
              const TrainingLog& log) {
  const std::vector<int> present = data.batches();
  std::vector<int> missing;
  for (int batch = 0; batch < options.batches; ++batch) {
    if (options.wanted(batch) && !std::ranges::binary_search(present, batch))
      missing.push_back(batch);
  }
  if (missing.empty()) log("self-play: the folder already holds these batches");
  const int threads = std::exchange(engine.threads, 1);
  std::mutex logMutex;
  forEachIndex(
      threads, missing.size(),
      [&](int /*thread*/) { return NetworkAdviser(engine, options.depth, options.solveEmpties); },
      [&](NetworkAdviser& adviser, std::size_t index) {
        const int batch = missing[index];
        const auto start = std::chrono::steady_clock::now();
        Random random = randomFor(options.seed, batch);
        adviser.clear();
        const auto samples = playBatch(std::ref(adviser), random, options.gamesPerBatch);
        data.write(batch, samples);
        const std::chrono::duration<double> spent = std::chrono::steady_clock::now() - start;
        const std::scoped_lock lock(logMutex);
        log(fmt::format("self-play: batch {} of {}, {} positions in {:.1f} s", batch + 1,
                        options.batches, samples.size(), spent.count()));
      });
}

}  // namespace kaeshi::impl
