#pragma once

#include "eval/parameters.hpp"
#include "train/dataset.hpp"

namespace kaeshi::impl {

struct CalibrateOptions {
  int positions = 2000;  // for the errors
  int proofs = 2000;     // for the ranker
  int policyBatches = 0;
  int embeddingStep = 1;
  int threads = 1;
  std::uint64_t seed = 0;
};

// Rounds the embedding to multiples of `step`, so that the file compresses better.
void coarsenEmbedding(Parameters& parameters, int step);

// Fits parameters.policy to the moves that the network likes, in the newest batches.
void calibratePolicy(Parameters& parameters, const Dataset& data, const CalibrateOptions& options,
                     const TrainingLog& log);

// Fits parameters.small->errors: how far shallow searches lie from deep ones and from the truth.
void calibrateErrors(Parameters& parameters, const Dataset& data, const CalibrateOptions& options,
                     const TrainingLog& log);

// Fits parameters.small->ranker to what each move costs the solver, in proofs of those positions.
void calibrateRanker(Parameters& parameters, const Dataset& data, const CalibrateOptions& options,
                     const TrainingLog& log);

// All of them, in that order, since the searches of each use what came before.
inline void calibrate(Parameters& parameters, const Dataset& data, const CalibrateOptions& options,
                      const TrainingLog& log) {
  coarsenEmbedding(parameters, options.embeddingStep);
  if (options.policyBatches > 0) calibratePolicy(parameters, data, options, log);
  if (options.positions > 0) calibrateErrors(parameters, data, options, log);
  if (options.proofs > 0) calibrateRanker(parameters, data, options, log);
}

// Positions with a choice of moves and a number of empties in the range, from the newest batches.
std::vector<Sample> drawSamples(const Dataset& data, int wanted, std::uint64_t seed,
                                int leastEmpties, int mostEmpties);

}  // namespace kaeshi::impl
