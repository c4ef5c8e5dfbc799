#include <iostream>

#include "cli/commands.hpp"
#include "cli/common/engine_flags.hpp"
#include "protocol/gtp.hpp"
#include "protocol/nboard.hpp"

namespace kaeshi::impl {
namespace {

struct ProtocolFlags {
  EngineFlags engine;
  ThinkerOptions thinker;

  void addTo(Command& command) {
    constexpr double kLeastSeconds = 0.001;
    constexpr double kMostSeconds = 1e7;
    const Option depth = command.option("--depth", thinker.depth, "Search no deeper than this")
                             .valueName("D")
                             .range(1, kSquares);
    command.option("--level", thinker.level, "Play as this sparring level")
        .valueName("N")
        .range(1, kTopLevel)
        .excludes(depth);
    command.option("--nodes", thinker.nodes, "Nodes for each move").valueName("N").range(1, 1e18);
    command
        .option("--time", thinker.moveSeconds,
                "Time for each move (default: 1, without other limits)")
        .valueName("SECONDS")
        .range(kLeastSeconds, kMostSeconds);
    command.option("--game-time", thinker.gameSeconds, "Time for all our moves of a game")
        .valueName("SECONDS")
        .range(kLeastSeconds, kMostSeconds);
    command.flag("--ponder", thinker.ponder, "Think on the opponent's time");
    addVarietyFlag(command, thinker.book.variety).showDefault();
    engine.addTo(command);
  }

  [[nodiscard]] ThinkerOptions options() const {
    ThinkerOptions all = thinker;
    all.engine = engine.engineOptions();
    all.book.book = engine.book();
    if (!engine.noBook) all.bookFile = engine.bookFile;
    all.seed = engine.seedOrRandom();
    return all;
  }
};

}  // namespace

void addNBoardCommand(Command& root) {
  auto flags = std::make_shared<ProtocolFlags>();
  Command command = root.subcommand("nboard", "Be an engine that speaks the NBoard protocol");
  flags->addTo(command);
  command.action([flags] {
    runNBoard(flags->options(), std::cin, std::cout);
    return ExitStatus::Done;
  });
}

void addGtpCommand(Command& root, const char* version) {
  auto flags = std::make_shared<ProtocolFlags>();
  Command command = root.subcommand("gtp", "Be an engine that speaks GTP");
  flags->addTo(command);
  command.action([flags, version] {
    runGtp(flags->options(), version, std::cin, std::cout);
    return ExitStatus::Done;
  });
}

}  // namespace kaeshi::impl
