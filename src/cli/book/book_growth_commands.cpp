// The commands that add to a book by searching.

#include <fmt/core.h>

#include "base/error.hpp"
#include "book/deepener.hpp"
#include "book/grower.hpp"
#include "book/leaf_search.hpp"
#include "book/popularity.hpp"
#include "cli/book/growth_job.hpp"
#include "cli/commands.hpp"
#include "cli/common/engine_flags.hpp"
#include "cli/common/input.hpp"
#include "study/dealt.hpp"

namespace kaeshi::impl {
namespace {

constexpr std::uint64_t kDefaultBookPositions = 10'000;
// The forecast takes about a kilobyte for each.
constexpr std::uint64_t kMostPopularPositions = 2'000'000;

struct GrowthFlags {
  std::string file;
  std::optional<std::string> input;
  std::vector<std::string> gameFiles;
  std::string encoding;
  std::optional<int> depth;
  GrowthPlan plan;
  std::optional<std::uint64_t> positions;
  std::optional<double> seconds;
  EngineFlags engine;

  void addTo(Command& command, int leastDepth = kDefaultBookDepth) {
    addEncodingOption(command, encoding);
    command.option("--book", file, "The book to extend, or to create").valueName("FILE").required();
    command
        .option("--depth", depth,
                fmt::format("Search each position this many moves ahead (default: {}, or the "
                            "book's own depth if that is more)",
                            leastDepth))
        .valueName("D")
        .range(1, kSquares);
    command.option("--time", seconds, "Stop after this long").valueName("SECONDS").range(0, 1e9);
    engine.addSearchFlagsTo(command);
    command.footer("The book is saved every few seconds. The same command resumes the work.");
  }

  void addPliesTo(Command& command) {
    command.option("--plies", plan.limits.plies, "Go no further than this many moves")
        .valueName("N")
        .range(0, kSquares)
        .showDefault();
  }

  void addCostsTo(Command& command) {
    command
        .option("--max-loss", plan.limits.maxLoss,
                "The most that the moves of a line may lose together")
        .valueName("DISCS")
        .range(0, kNoLossLimit)
        .showDefault();
    command
        .option("--ply-cost", plan.plyCost,
                "The loss that a move counts as: more for a wide book, less for a deep one")
        .valueName("DISCS")
        .range(0, 1000)
        .showDefault();
  }

  [[nodiscard]] GrowthJob job() const {
    return {file, input ? InputNames{*input} : gameFiles, seconds};
  }

  [[nodiscard]] BookGrower growerFor(GrowthJob& job) const {
    return {job.draft(), engine.engineOptions(), depth ? *depth : depthToExtend(job.draft()),
            job.stop(), [&job] { job.afterSearch(); }};
  }
};

Game lineToBuildFrom(const GrowthFlags& flags) {
  if (!flags.input) return Game();
  Input input(*flags.input, flags.encoding);
  std::optional<Record> record = input.next();
  if (!record || input.next() || input.status() != ExitStatus::Done) {
    throw Error("a book is built from one position or game at a time");
  }
  return std::move(record->game);
}

ExitStatus runBookBuild(const GrowthFlags& flags) {
  const Game line = lineToBuildFrom(flags);
  GrowthPlan plan = flags.plan;
  plan.root = line.lastBoard().position;
  plan.way = wayToEndOf(line);
  plan.positions = flags.positions.value_or(flags.seconds ? SIZE_MAX : kDefaultBookPositions);
  GrowthJob job = flags.job();
  if (job.draft().size() > plan.positions) {
    fmt::print(stderr,
               "kaeshi: the book has over {} positions already; to grow it, give --time or a "
               "larger --positions\n",
               plan.positions);
  }
  flags.growerFor(job).grow(plan);
  job.finish();
  return ExitStatus::Done;
}

ExitStatus runBookDeepen(const GrowthFlags& flags) {
  const Game line = lineToBuildFrom(flags);
  GrowthJob job = flags.job();
  Engine engine(flags.engine.engineOptions());
  BookDeepener deepener(
      job.draft(), engine,
      {line.lastBoard().position, wayToEndOf(line), flags.depth.value_or(DeepeningPlan().depth),
       flags.plan.limits.maxLoss, flags.plan.plyCost});
  while (!deepener.step(job.stop()).empty()) job.afterSearch();
  job.finish();
  return ExitStatus::Done;
}

ExitStatus runBookLearn(const GrowthFlags& flags) {
  Input input(flags.input.value_or("-"), flags.encoding);
  GrowthJob job = flags.job();
  BookGrower grower = flags.growerFor(job);
  while (!job.stop().stop_requested()) {
    const std::optional<Record> record = input.next();
    if (!record) break;
    grower.learn(record->game, flags.plan.limits.plies);
  }
  grower.mendLeaves();
  job.finish();
  return input.status();
}

ExitStatus runBookPopular(const GrowthFlags& flags) {
  Popularity popularity(flags.engine.engineOptions(), flags.plan.limits.plies);
  ExitStatus status = ExitStatus::Done;
  for (const std::string& name : flags.gameFiles) {
    Input input(name, flags.encoding);
    while (const std::optional<Record> record = input.next()) {
      if (dealtMovesOf(record->game).count == 0) popularity.add(record->game);
    }
    status = std::max(status, input.status());
  }
  GrowthJob job = flags.job();
  flags.growerFor(job).add(
      popularity.likeliest(flags.positions.value_or(kDefaultBookPositions), job.stop()));
  job.finish();
  return status;
}

void addBookBuildCommand(Command& book) {
  auto flags = std::make_shared<GrowthFlags>();
  Command command = book.subcommand("build", "Grow a book, the best lines first");
  command.option("INPUT", flags->input, "The game or board to grow from (default: the start)");
  flags->addTo(command);
  flags->addPliesTo(command);
  command
      .option("--positions", flags->positions,
              fmt::format("Stop at this size (default: {}, or none with --time)",
                          kDefaultBookPositions))
      .valueName("N")
      .range(1, 1e12);
  flags->addCostsTo(command);
  command.action([flags] { return runBookBuild(*flags); });
}

void addBookDeepenCommand(Command& book) {
  auto flags = std::make_shared<GrowthFlags>();
  const DeepeningPlan standard;
  flags->plan.limits.maxLoss = standard.maxLoss;
  flags->plan.plyCost = standard.plyCost;
  Command command = book.subcommand("deepen", "Make a score surer, until its lines are solved");
  command.option("INPUT", flags->input, "The game or board to work on (default: the start)");
  flags->addTo(command, standard.depth);
  flags->addCostsTo(command);
  command.action([flags] { return runBookDeepen(*flags); });
}

void addBookLearnCommand(Command& book) {
  auto flags = std::make_shared<GrowthFlags>();
  Command command = book.subcommand("learn", "Add the positions of games to a book");
  command.option("INPUT", flags->input, kInputHelp).required();
  flags->addTo(command);
  flags->addPliesTo(command);
  command.action([flags] { return runBookLearn(*flags); });
}

void addBookPopularCommand(Command& book) {
  auto flags = std::make_shared<GrowthFlags>();
  Command command = book.subcommand("popular", "Add the positions that people are likely to reach");
  command.option("FILES", flags->gameFiles, "People's games, best with their years").required();
  flags->addTo(command);
  flags->addPliesTo(command);
  command
      .option("--positions", flags->positions,
              fmt::format("How many of the likeliest (default: {})", kDefaultBookPositions))
      .valueName("N")
      .range(1, kMostPopularPositions);
  command.action([flags] { return runBookPopular(*flags); });
}

}  // namespace

void addBookGrowthCommands(Command& book) {
  addBookBuildCommand(book);
  addBookDeepenCommand(book);
  addBookLearnCommand(book);
  addBookPopularCommand(book);
}

}  // namespace kaeshi::impl
