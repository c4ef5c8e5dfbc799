#include "cli/common/search_output.hpp"

#include <fmt/core.h>

#include <cerrno>
#include <cmath>
#include <cstdio>
#include <system_error>

#include "base/error.hpp"

namespace kaeshi::impl {
namespace {

constexpr const char* kResultRowFormat = "{:>5} {:>7}  {:<4} {:>6}  {:<13} {:>15} {:>8}  {}";

// Adding zero turns -0 into 0.
double scoreToHundredths(const Line& line) { return std::round(line.score * 100) / 100 + 0.0; }

std::string groupedDigits(std::uint64_t number) {
  if (number < 1000) return std::to_string(number);
  return fmt::format("{},{:03}", groupedDigits(number / 1000), number % 1000);
}

std::string outcomeWord(const Line& line) {
  if (line.score == 0) return "draw";
  return line.score > 0 ? "win" : "loss";
}

std::string proofWord(Proof proof) {
  if (proof == Proof::Estimate) return "estimate";
  if (proof == Proof::Selective) return "selective";
  return proof == Proof::Outcome ? "outcome" : "exact";
}

std::string shownProof(const Line& line) {
  if (line.proof == Proof::Estimate) return fmt::format("depth {}", line.depth);
  if (line.proof == Proof::Selective) return fmt::format("selective {}%", line.confidence);
  return proofWord(line.proof);
}

template <typename Items, typename Show>
std::string joinShown(const Items& items, const char* separator, Show show) {
  std::string text;
  for (const auto& item : items) text += (text.empty() ? "" : separator) + show(item);
  return text;
}

std::string moveAsJsonText(Square move) {
  return move == kNoMove ? "null" : '"' + moveName(move) + '"';
}

// Every value is a number or a word of our own, so nothing needs escaping.
std::string lineAsJsonMembers(const Line& line, OutputStyle style) {
  std::string text =
      fmt::format(R"("move":{},"score":{},"exact":{},"proof":"{}")", moveAsJsonText(line.move),
                  scoreToHundredths(line), line.exact(), proofWord(line.proof));
  if (line.proof == Proof::Selective) text += fmt::format(R"(,"confidence":{})", line.confidence);
  if (line.proof >= Proof::Outcome) text += fmt::format(R"(,"outcome":"{}")", outcomeWord(line));
  if (style.withDepth) text += fmt::format(R"(,"depth":{})", line.depth);
  return text + fmt::format(R"(,"pv":[{}])", joinShown(line.pv, ",", moveAsJsonText));
}

}  // namespace

std::string shownScore(const Line& line) {
  if (line.proof == Proof::Outcome) return outcomeWord(line);
  return fmt::format("{:+.{}f}", scoreToHundredths(line), line.proof == Proof::Estimate ? 2 : 0);
}

std::string shownEffort(std::uint64_t nodes, double seconds) {
  return fmt::format("{} nodes in {:.3f} s ({:.1f} M nodes/s)", groupedDigits(nodes), seconds,
                     seconds > 0 ? static_cast<double>(nodes) / seconds / 1e6 : 0.0);
}

std::string resultAsJson(const Board& board, const Result& result, OutputStyle style) {
  std::string text =
      fmt::format(R"({{"board":"{}",{},"nodes":{},"seconds":{:.6f})", toString(board),
                  lineAsJsonMembers(result.best(), style), result.nodes, result.seconds);
  if (style.withMoves) {
    const auto asObject = [&](const Line& line) {
      return line.move == kNoMove ? "" : '{' + lineAsJsonMembers(line, style) + '}';
    };
    text += fmt::format(R"(,"moves":[{}])", joinShown(result.lines, ",", asObject));
  }
  return text + '}';
}

std::string resultTableHeading() {
  return fmt::format(kResultRowFormat, "#", "empties", "move", "score", "proof", "nodes", "seconds",
                     "line");
}

std::string resultAsTableRows(std::int64_t number, const Board& board, const Result& result) {
  return joinShown(result.lines, "\n", [&](const Line& line) {
    const auto once = [&](const std::string& text) { return &line == &result.best() ? text : ""; };
    return fmt::format(
        kResultRowFormat, once(std::to_string(number)),
        once(std::to_string(board.position.emptyCount())), moveName(line.move), shownScore(line),
        shownProof(line), once(groupedDigits(result.nodes)),
        once(fmt::format("{:.3f}", result.seconds)),
        isGameOver(board.position) ? "the game is over" : joinShown(line.pv, " ", moveName));
  });
}

std::string resultAsProgress(std::int64_t number, const Result& result) {
  const Line& best = result.best();
  return fmt::format("#{}: {} {}, {}; {}", number, moveName(best.move), shownScore(best),
                     shownProof(best), shownEffort(result.nodes, result.seconds));
}

void printResultLine(const std::string& text) {
  if (std::puts(text.c_str()) == EOF || std::fflush(stdout) != 0) {
    throw Error("cannot write the results: " + std::generic_category().message(errno));
  }
}

}  // namespace kaeshi::impl
