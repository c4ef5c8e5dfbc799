#pragma once

#include "eval/parameters.hpp"
#include "train/dataset.hpp"

namespace kaeshi::impl {

struct StreamOptions {
  int stages = 16;
  int gamesPerStage = 1 << 18;
  double rate = 0.35;  // scales the learning rates
  int threads = 1;
  std::uint64_t seed = 0;
};

// Plays and learns side by side, and keeps no games: each is seen once, by the network that is only
// seconds older than the one that played it. The result does not depend on the threads. After each
// stage, `parameters` are up to date and progress is in `checkpoint`, as for fitNetwork.
void learnFromStream(Parameters& parameters, const StreamOptions& options,
                     const std::filesystem::path& checkpoint, const TrainingLog& log);

}  // namespace kaeshi::impl
