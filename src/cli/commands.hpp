#pragma once

#include "cli/common/command_line.hpp"

namespace kaeshi::impl {

// Each is defined in NAME_command.cpp.
void addAnalyzeCommand(Command& root);
void addArchiveCommand(Command& root);
void addBenchCommand(Command& root);
void addBookCommand(Command& root);
void addConvertCommand(Command& root);
void addDescribeCommand(Command& root, const char* version);
void addGenerateCommand(Command& root);
void addMatchCommand(Command& root);
void addMergeCommand(Command& root);
void addPerftCommand(Command& root);
void addPlayCommand(Command& root);
void addPracticeCommand(Command& root);
void addPredictCommand(Command& root);
void addReviewCommand(Command& root);
void addSolveCommand(Command& root);
void addTrainCommand(Command& root);
// In book_growth_commands.cpp.
void addBookGrowthCommands(Command& book);
// In protocol_commands.cpp.
void addNBoardCommand(Command& root);
void addGtpCommand(Command& root, const char* version);
void addServeCommand(Command& root);

}  // namespace kaeshi::impl
