#pragma once

#include <optional>

#include "eval/parameters.hpp"
#include "train/dataset.hpp"

namespace kaeshi::impl {

struct FitOptions {
  std::optional<int> newestBatches{};  // older ones are left out
  int epochs = 1;
  double rate = 1;  // scales the learning rates
  int batchesInMemory = 32;
  int threads = 1;
  std::uint64_t seed = 0;
};

// Fits the network in `parameters` to the data, from its present weights or, if they are all zero,
// from random ones. Progress is kept in `checkpoint`, which a later call with the same options and
// data takes up; it is the caller's to remove once the result is stored.
void fitNetwork(Parameters& parameters, const Dataset& data, const FitOptions& options,
                const std::filesystem::path& checkpoint, const TrainingLog& log);

}  // namespace kaeshi::impl
