#pragma once

#include "core/cpu.hpp"
#include "human/human_model.hpp"
#include "train/people.hpp"

namespace kaeshi::impl {

struct HumanFitOptions {
  EngineOptions engine;
  std::filesystem::path folder;
  // Earlier games teach only their openings.
  int firstYear = 0;
  int epochs = 4;
  std::uint64_t seed = 0;
};

// Throws Error if no game from the first year on has a choice in it.
HumanModel fitHumanModel(std::vector<PeoplesGame> games, const HumanFitOptions& options,
                         const TrainingLog& log);

// One instruction set's arithmetic. It returns the chances of the moves, and adds to `gradient`,
// unless that is null, the slope of -log(the chance of the move played).
using LearnChoice = std::vector<double> (*)(const AppealNetwork& network,
                                            std::span<const MoveFeatures> moves, int played,
                                            AppealNetwork* gradient);
KAESHI_DECLARE_PER_ISA(extern const LearnChoice kLearnChoice)

}  // namespace kaeshi::impl
