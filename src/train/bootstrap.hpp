#pragma once

#include "train/selfplay.hpp"

namespace kaeshi::impl {

// As selfPlay, but from no knowledge at all: a linear evaluator over the classic 42 patterns plays
// each batch and learns from it. Only the exact solver labels the endings.
void bootstrap(const Dataset& data, const SelfPlayOptions& options, const TrainingLog& log);

}  // namespace kaeshi::impl
