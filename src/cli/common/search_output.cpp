#include "cli/common/search_output.hpp"

#include <fmt/core.h>

#include <cstdio>
#include <span>

#include "search/summary.hpp"
#include "study/wording.hpp"
#include "system/terminal.hpp"

namespace kaeshi::impl {
namespace {

constexpr const char* kResultRowFormat = "{:>5} {:>7}  {:<4} {:>6}  {:<13} {:>15} {:>8}  {}";

std::string groupedDigits(std::uint64_t number) {
  if (number < 1000) return std::to_string(number);
  return fmt::format("{},{:03}", groupedDigits(number / 1000), number % 1000);
}

std::string shownProof(const Line& line) {
  if (line.proof == Proof::Estimate) return fmt::format("depth {}", line.depth);
  if (line.proof == Proof::Selective) return fmt::format("selective {}%", line.confidence);
  return std::string(proofName(line.proof));
}

}  // namespace

std::string shownScore(const Line& line) {
  if (line.proof == Proof::Outcome) return std::string(outcomeName(line.score));
  return fmt::format("{:+.{}f}", roundTo(line.score, 2), line.proof == Proof::Estimate ? 2 : 0);
}

std::string shownEffort(std::uint64_t nodes, double seconds) {
  return fmt::format("{} nodes in {:.3f} s ({:.1f} M nodes/s)", groupedDigits(nodes), seconds,
                     seconds > 0 ? static_cast<double>(nodes) / seconds / 1e6 : 0.0);
}

std::string resultTableHeading() {
  return fmt::format(kResultRowFormat, "#", "empties", "move", "score", "proof", "nodes", "seconds",
                     "line");
}

std::string resultAsTableRows(std::int64_t number, const Board& board, const Result& result) {
  const auto lineOf = [&](const Line& line) {
    return isGameOver(board.position) ? "the game is over" : lineText(line.pv, line.pv.size());
  };
  const Line summary = summaryOf(result);
  std::string rows =
      fmt::format(kResultRowFormat, number, board.position.emptyCount(), moveName(summary.move),
                  shownScore(summary), shownProof(summary), groupedDigits(result.nodes),
                  fmt::format("{:.3f}", result.seconds), lineOf(summary));
  // The first row is the position's. It serves for the best move too, unless more is known of that.
  const bool repeatsBest = result.lines.size() > 1 && result.best().proof > result.proof;
  for (const Line& line : std::span(result.lines).subspan(repeatsBest ? 0 : 1)) {
    rows += '\n' + fmt::format(kResultRowFormat, "", "", moveName(line.move), shownScore(line),
                               shownProof(line), "", "", lineOf(line));
  }
  return rows;
}

std::string resultAsProgress(std::int64_t number, const Result& result) {
  const Line best = summaryOf(result);
  return fmt::format("#{}: {} {}, {}; {}", number, moveName(best.move), shownScore(best),
                     shownProof(best), shownEffort(result.nodes, result.seconds));
}

void printResultLine(const std::string& text) {
  std::puts(text.c_str());
  flushStandardOutput();
}

}  // namespace kaeshi::impl
