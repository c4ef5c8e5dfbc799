#include <array>
#include <cstdio>
#include <string>

#include "cli/commands.hpp"
#include "core/cpu.hpp"
#include "system/terminal.hpp"

#ifdef __MINGW32__
// Windows' shells leave *.ggf to the program, and this asks the C library to expand it.
int _dowildcard = -1;
#endif

namespace kaeshi::impl {
namespace {

ExitStatus runProgram(int argc, char** argv) {
  const std::string version =
      "kaeshi " KAESHI_VERSION " (" + std::string(cpuPathName(activeCpuPath())) + ")";
  return runCommandLine(argc, argv, version, [](Command& root) {
    addSolveCommand(root);
    addAnalyzeCommand(root);
    addReviewCommand(root);
    addPredictCommand(root);
    addPlayCommand(root);
    addGenerateCommand(root);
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
  });
}

// Opens the app, and keeps the window open for as long as a failure takes to read.
ExitStatus runAfterDoubleClick(char* program) {
#ifdef KAESHI_ENGINE_ONLY
  std::string command = "play";
#else
  std::string command = "serve";
#endif
  std::fputs("Keep this window open while you use Kaeshi.\n", stderr);
  std::array arguments{program, command.data()};
  const ExitStatus status = runProgram(2, arguments.data());
  if (status != ExitStatus::Done) {
    std::fputs("Press Enter to close this window.\n", stderr);
    std::getchar();
  }
  return status;
}

}  // namespace
}  // namespace kaeshi::impl

int main(int argc, char** argv) {
  using namespace kaeshi::impl;
  prepareStandardOutput();
  return static_cast<int>(argc == 1 && hasOwnWindow() ? runAfterDoubleClick(argv[0])
                                                      : runProgram(argc, argv));
}
