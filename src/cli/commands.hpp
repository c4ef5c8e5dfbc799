#pragma once

#include "cli/command_line.hpp"

namespace kaeshi::impl {

// Each is defined in NAME_command.cpp.
void addAnalyzeCommand(Command& root);
void addBenchCommand(Command& root);
void addConvertCommand(Command& root);
void addPerftCommand(Command& root);
void addSolveCommand(Command& root);

}  // namespace kaeshi::impl
