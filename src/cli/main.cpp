#include "cli/commands.hpp"
#include "core/cpu.hpp"

int main(int argc, char** argv) {
  using namespace kaeshi::impl;
  const std::string version =
      "kaeshi " KAESHI_VERSION " (" + std::string(cpuPathName(activeCpuPath())) + ")";
  return static_cast<int>(runCommandLine(argc, argv, version, [](Command& root) {
    addSolveCommand(root);
    addAnalyzeCommand(root);
    addReviewCommand(root);
    addPlayCommand(root);
    addPracticeCommand(root);
    addConvertCommand(root);
    addArchiveCommand(root);
    addNBoardCommand(root);
    addGtpCommand(root, KAESHI_VERSION);
    addMatchCommand(root);
    addTrainCommand(root);
    addPerftCommand(root);
    addBenchCommand(root);
    addServeCommand(root);
  }));
}
