#pragma once

#include "cli/common/command_line.hpp"

namespace kaeshi::impl {

// `kaeshi train human`.
void addTrainHumanCommand(Command& train);

}  // namespace kaeshi::impl
