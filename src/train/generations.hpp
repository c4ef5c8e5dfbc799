#pragma once

#include <optional>

#include "system/output_file.hpp"
#include "train/calibrate.hpp"
#include "train/fit.hpp"
#include "train/selfplay.hpp"
#include "train/stream.hpp"

namespace kaeshi::impl {

struct TrainingOptions {
  SelfPlayOptions selfPlay{};
  FitOptions fit{};
  CalibrateOptions calibrate{};
  int generations = 8;
  int threads = 1;
};

// The engine that self-play wants: its searches are short, so a small table that stays in the
// processor's cache serves them best.
EngineOptions selfPlayEngine(const Parameters& parameters, int threads);

// Fits the network, resuming from a checkpoint beside `out` if there is one, and writes `out`.
void fitInto(const OutputFile& out, Parameters& parameters, const Dataset& data,
             const FitOptions& options, const TrainingLog& log);

// The same for learnFromStream.
void streamInto(const OutputFile& out, Parameters& parameters, const StreamOptions& options,
                const TrainingLog& log);

// Each generation plays selfPlay.batches more batches into the data folder, fits the network to
// them and leaves generation-N.weights there. The last is calibrated and returned. Without `start`,
// the first generation bootstraps. Finished work is not redone.
Parameters trainGenerations(const Dataset& data, std::optional<Parameters> start,
                            const TrainingOptions& options, const TrainingLog& log);

}  // namespace kaeshi::impl
