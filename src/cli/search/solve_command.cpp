#include <fmt/core.h>

#include <algorithm>

#include "cli/commands.hpp"
#include "cli/search/search_batch.hpp"
#include "search/summary.hpp"

namespace kaeshi::impl {
namespace {

struct SolveFlags {
  SearchBatchFlags batch;
  bool outcomeOnly = false;
};

bool provesScore(const Line& line, int score) {
  return line.exact() ? line.score == score : line.score * score > 0 || line.score == score;
}

std::optional<std::string> moveMismatch(const Record& record, const Result& result) {
  for (const ExpectedScore& expected : record.expected) {
    const auto line = std::ranges::find(result.lines, expected.move, &Line::move);
    if (line == result.lines.end() || provesScore(*line, expected.score)) continue;
    return fmt::format("the input gives {} the score {:+}, but the solver finds {}",
                       moveName(expected.move), expected.score, shownScore(*line));
  }
  return std::nullopt;
}

// How the scores that came with a problem differ from its finished solution.
std::optional<std::string> scoreMismatch(const Record& record, Limits limits, const Result& result,
                                         const SearchBatch::Search& search) {
  if (auto mismatch = moveMismatch(record, result)) return mismatch;
  const ExpectedScore top = std::ranges::max(record.expected, {}, &ExpectedScore::score);
  if (!provesScore(summaryOf(result), top.score)) {
    return fmt::format("the input's best score is {:+}, but the solver finds {}", top.score,
                       shownScore(summaryOf(result)));
  }
  const bool listed =
      std::ranges::count(record.expected, result.best().move, &ExpectedScore::move) > 0;
  if (listed || top.move >= kSquares || limits.lines == kEveryMove) return std::nullopt;
  // The input names another move as best, which is right only if the two tie.
  limits.moves = bit(top.move);
  return moveMismatch(record, search(limits));
}

ExitStatus runSolve(const SolveFlags& flags) {
  const Limits limits{.goal = flags.outcomeOnly ? Goal::Outcome : Goal::Exact,
                      .lines = flags.batch.allMoves ? kEveryMove : 1};
  SearchBatch batch(flags.batch, {.linesKey = flags.batch.allMoves ? "moves" : nullptr}, [&] {
    Job job{.command = "solve"};
    job.setFlag("--all-moves", flags.batch.allMoves);
    job.setFlag("--wld", flags.outcomeOnly);
    return job;
  });
  batch.run([&](Position) { return limits; }, nullptr,
            [&](const Record& record, const Result& result, const SearchBatch::Search& search) {
              return scoreMismatch(record, limits, result, search);
            });
  return batch.finish();
}

}  // namespace

void addSolveCommand(Command& root) {
  auto flags = std::make_shared<SolveFlags>();
  Command command = root.subcommand("solve", "Find the exact score and best move of each position");
  flags->batch.addTo(command);
  command.flag("--wld", flags->outcomeOnly, "Prove only win, loss or draw, which is quicker");
  command.footer("Scores that come with a problem are checked against the result.");
  command.action([flags] { return runSolve(*flags); });
}

}  // namespace kaeshi::impl
