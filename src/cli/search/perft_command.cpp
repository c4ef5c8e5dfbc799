#include <fmt/core.h>

#include <cstdio>

#include "cli/commands.hpp"
#include "core/position.hpp"

namespace kaeshi::impl {
namespace {

struct PerftFlags {
  int depth = 0;
  bool json = false;
};

ExitStatus runPerft(const PerftFlags& flags) {
  for (int depth = 1; depth <= flags.depth; ++depth) {
    const std::uint64_t leaves = perft(Position::start(), depth);
    if (flags.json) {
      fmt::print("{{\"depth\":{},\"leaves\":{}}}\n", depth, leaves);
    } else {
      fmt::print("depth {:2} {:>20}\n", depth, leaves);
    }
    std::fflush(stdout);
  }
  return ExitStatus::Done;
}

}  // namespace

void addPerftCommand(Command& root) {
  auto flags = std::make_shared<PerftFlags>();
  Command command = root.subcommand("perft", "Count the leaves of the game tree, depth by depth");
  command.option("N", flags->depth, "The last depth").required().range(1, 128);
  command.flag("--json", flags->json, "Print JSON Lines");
  command.action([flags] { return runPerft(*flags); });
}

}  // namespace kaeshi::impl
