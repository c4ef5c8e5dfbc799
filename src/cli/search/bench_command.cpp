#include <fmt/core.h>

#include <cmath>
#include <nlohmann/json.hpp>

#include "cli/commands.hpp"
#include "cli/common/engine_flags.hpp"
#include "cli/common/search_output.hpp"
#include "core/board.hpp"
#include "core/random.hpp"
#include "search/bench.hpp"
#include "system/terminal.hpp"

namespace kaeshi::impl {
namespace {

struct BenchFlags {
  BenchPlan plan;
  bool json = false;
  bool list = false;
  EngineFlags engine;
};

void printBenchPart(const BenchFlags& flags, const char* part, BenchEffort effort) {
  const nlohmann::ordered_json json{
      {"part", part}, {"nodes", effort.nodes}, {"seconds", std::round(effort.seconds * 1e6) / 1e6}};
  printResultLine(flags.json
                      ? json.dump()
                      : fmt::format("{:<10}{}", part, shownEffort(effort.nodes, effort.seconds)));
}

ExitStatus listBenchEndgames(const BenchFlags& flags) {
  Random random(flags.engine.seed.value_or(flags.plan.seed));
  for (int i = 0; i < flags.plan.positions; ++i) {
    fmt::print("{};\n", toString({randomPosition(random, flags.plan.empties)}));
  }
  return ExitStatus::Done;
}

ExitStatus runBench(const BenchFlags& flags) {
  Engine engine(flags.engine.engineOptions());
  BenchPlan plan = flags.plan;
  plan.seed = flags.engine.seed.value_or(plan.seed);
  StatusLine status;
  const auto show = [&](const char* part, int number) {
    status.show(fmt::format("{} {} of {}", part, number, plan.positions));
  };
  const auto print = [&](const char* part, BenchEffort effort) {
    status.clear();
    printBenchPart(flags, part, effort);
  };
  const BenchEffort total = benchEngine(engine, plan, {show, print});
  printBenchPart(flags, "total", total);
  if (!flags.json && flags.engine.threads == 1) {
    printResultLine(fmt::format("signature {}", total.nodes));
  }
  return ExitStatus::Done;
}

}  // namespace

void addBenchCommand(Command& root) {
  auto flags = std::make_shared<BenchFlags>();
  flags->engine.threads = 1;
  Command command = root.subcommand("bench", "Measure the search on a fixed set of positions");
  const auto addSize = [&](const char* name, int& value, int most, const char* help) {
    command.option(name, value, help).valueName("N").range(1, most).showDefault();
  };
  addSize("--positions", flags->plan.positions, 1'000'000, "Positions in each part");
  addSize("--depth", flags->plan.depth, kBenchMidgameEmpties, "Depth of the midgame searches");
  addSize("--empties", flags->plan.empties, kBenchMidgameEmpties, "Empty squares of the endgames");
  command.flag("--json", flags->json, "Print JSON Lines");
  command.flag("--list", flags->list, "Only print that many random endgames, as OBF");
  flags->engine.addTo(command);
  command.footer(
      "On one thread the total of nodes is a signature: it changes only when the search or the\n"
      "weights do.");
  command.action([flags] { return flags->list ? listBenchEndgames(*flags) : runBench(*flags); });
}

}  // namespace kaeshi::impl
