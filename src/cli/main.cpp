#include "cli/commands.hpp"
#include "core/cpu.hpp"
#include "system/terminal.hpp"

int main(int argc, char** argv) {
  using namespace kaeshi::impl;
  prepareStandardOutput();
  const std::string version =
      "kaeshi " KAESHI_VERSION " (" + std::string(cpuPathName(activeCpuPath())) + ")";
  return static_cast<int>(runCommandLine(argc, argv, version, [](Command& root) {
    addSolveCommand(root);
    addAnalyzeCommand(root);
    addReviewCommand(root);
    addPlayCommand(root);
    addBookCommand(root);
    addConvertCommand(root);
    addNBoardCommand(root);
    addGtpCommand(root, KAESHI_VERSION);
    addPerftCommand(root);
    addBenchCommand(root);
#ifndef KAESHI_ENGINE_ONLY
    addServeCommand(root);
    addArchiveCommand(root);
    addPracticeCommand(root);
    addMatchCommand(root);
    addTrainCommand(root);
    addMergeCommand(root);
#endif
    addDescribeCommand(root, KAESHI_VERSION);
  }));
}
