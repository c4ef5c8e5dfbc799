#include <fmt/core.h>

#include <nlohmann/json.hpp>

#include "cli/commands.hpp"
#include "cli/common/search_output.hpp"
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
    const nlohmann::ordered_json json{{"depth", depth}, {"leaves", leaves}};
    printResultLine(flags.json ? json.dump() : fmt::format("depth {:2} {:>20}", depth, leaves));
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
