#pragma once

#include "search/engine.hpp"
#include "train/dataset.hpp"

namespace kaeshi::impl {

struct SelfPlayOptions {
  int batches = 64;  // that the dataset is to have in the end
  int gamesPerBatch = 4096;
  int depth = 2;
  int solveEmpties = 10;
  std::uint64_t seed = 0;
  // The batches that selfPlay() sees to, when other processes share the work.
  std::function<bool(int batch)> wanted = [](int) { return true; };
};

// Writes the batches that are missing. Each depends only on the options, the weights and its
// number, so a run that was killed carries on as if it had not been.
void selfPlay(const Dataset& data, const SelfPlayOptions& options, EngineOptions engine,
              const TrainingLog& log);

}  // namespace kaeshi::impl
