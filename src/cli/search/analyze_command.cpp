#include "cli/commands.hpp"
#include "cli/search/search_batch.hpp"

namespace kaeshi::impl {
namespace {

constexpr double kDefaultAnalysisSeconds = 1;

struct AnalyzeFlags {
  SearchBatchFlags batch;
  Limits limits;
  std::optional<int> lines;
};

Job analysisJob(const AnalyzeFlags& flags) {
  Job job{.command = "analyze"};
  job.setFlag("--all-moves", flags.batch.allMoves);
  job.set("--lines", flags.lines);
  job.set("--depth", flags.limits.depth);
  job.set("--time", flags.limits.seconds);
  job.set("--nodes", flags.limits.nodes);
  if (flags.limits.solveEmpties > 0) job.set("--solve-empties", flags.limits.solveEmpties);
  setKnowledgeOf(job, flags.batch.engine);
  return job;
}

Limits analysisLimits(const AnalyzeFlags& flags, Position position) {
  Limits limits = flags.limits;
  limits.lines = flags.batch.allMoves ? kEveryMove : flags.lines.value_or(1);
  if (limits.solveEmpties > 0 && position.emptyCount() <= limits.solveEmpties) {
    limits.depth = position.emptyCount();
  }
  if (!limits.depth && !limits.seconds && !limits.nodes) limits.seconds = kDefaultAnalysisSeconds;
  return limits;
}

ExitStatus runAnalyze(const AnalyzeFlags& flags) {
  const auto book = flags.limits.depth == 0 ? nullptr : flags.batch.engine.book();
  const bool listsMoves = flags.batch.allMoves || flags.lines;
  SearchBatch batch(flags.batch, {.linesKey = listsMoves ? "moves" : nullptr, .withDepth = true},
                    [&] { return analysisJob(flags); });
  batch.run([&](Position position) { return analysisLimits(flags, position); }, book.get());
  return batch.finish();
}

}  // namespace

void addAnalyzeCommand(Command& root) {
  auto flags = std::make_shared<AnalyzeFlags>();
  Command command = root.subcommand("analyze", "Score each position as well as the limits allow");
  const Option allMoves = flags->batch.addTo(command);
  command.option("--lines", flags->lines, "Score the best N moves")
      .valueName("N")
      .range(1, kEveryMove)
      .excludes(allMoves);
  command.option("--depth", flags->limits.depth, "Plies to look ahead; 0 for the static evaluation")
      .valueName("D")
      .range(0, kSquares);
  command
      .option("--solve-empties", flags->limits.solveEmpties,
              "Solve positions with at most N empty squares, whatever the depth")
      .valueName("N")
      .range(0, kSquares);
  command.option("--time", flags->limits.seconds, "Time for each position")
      .valueName("SECONDS")
      .range(0.001, 1e9);
  command.option("--nodes", flags->limits.nodes, "Nodes for each position")
      .valueName("N")
      .range(1, 1e18);
  command.footer("A search ends at the first limit that it meets. With none, it takes one second.");
  command.action([flags] { return runAnalyze(*flags); });
}

}  // namespace kaeshi::impl
