#pragma once

#include "cli/common/command_line.hpp"

namespace kaeshi::impl {

// `kaeshi practice themed`
void addThemedPuzzlesCommand(Command& practice);

}  // namespace kaeshi::impl
