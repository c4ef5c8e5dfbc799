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
  setKnowledgeOf(job, flags.batch.engine);
  return job;
}

ExitStatus runAnalyze(const AnalyzeFlags& flags) {
  Limits limits = flags.limits;
  limits.lines = flags.batch.allMoves ? kEveryMove : flags.lines.value_or(1);
  if (!limits.depth && !limits.seconds && !limits.nodes) limits.seconds = kDefaultAnalysisSeconds;
  const auto book = limits.depth == 0 ? nullptr : flags.batch.engine.book();
  const bool listsMoves = flags.batch.allMoves || flags.lines;
  SearchBatch batch(flags.batch, {.linesKey = listsMoves ? "moves" : nullptr, .withDepth = true},
                    [&] { return analysisJob(flags); });
  batch.run(limits, book.get());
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
