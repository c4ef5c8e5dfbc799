#pragma once

#include "cli/command_line.hpp"

namespace kaeshi::impl {

// Each is defined in NAME_command.cpp.
void addConvertCommand(Command& root);
void addPerftCommand(Command& root);

}  // namespace kaeshi::impl
