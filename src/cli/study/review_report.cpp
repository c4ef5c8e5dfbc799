#include "cli/study/review_report.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <cmath>

#include "base/text.hpp"
#include "book/opening_names.hpp"
#include "game/replay.hpp"
#include "study/decision.hpp"
#include "study/explanation.hpp"
#include "study/graph_svg.hpp"
#include "study/lessons.hpp"
#include "study/wording.hpp"

namespace kaeshi::impl {
namespace {

constexpr std::size_t kReportLineMoves = 8;
// On each side of the axis. A row is two steps high.
constexpr int kGraphRows = 4;

std::string withoutTrailingSpaces(std::string line) {
  line.erase(line.find_last_not_of(' ') + 1);
  return line + '\n';
}

std::string reportHeading(const Game& game) {
  std::string heading = playersText(game.info);
  for (const std::string& detail : {game.info.event, game.info.date}) {
    if (!detail.empty()) heading += ", " + detail;
  }
  return printable(heading) + ": " + outcomeText(game) + '\n';
}

std::string moveRow(const ReviewedMove& move, int ply, std::string_view note) {
  return withoutTrailingSpaces(fmt::format(
      "{:>4}  {}  {}{:<2} {:>6} {:>6} {:>6}  {}{}{}", ply, colorTitle(move.side()),
      moveName(move.move), verdictMark(move.verdict()), scoreText(move.score, move.exact),
      move.loss() > 0 ? lossText(move.loss(), move.exact) : "",
      scoreText(move.bestScore, move.exact), lineText(move.bestLine, kReportLineMoves),
      move.given      ? "  (dealt)"
      : move.fromBook ? "  (book)"
                      : "",
      note));
}

std::string moveTable(const Review& review) {
  std::string table = "Move  Side         Score   Loss   Best  Best line\n";
  const Decision decision = decisionOf(review);
  const std::string_view note =
      decision.kind == DecisionKind::Move ? "  <- decisive" : "  <- costliest";
  int ply = 0;
  for (const ReviewedMove& move : review.moves) {
    if (ply == 0 || move.exact != review.moves[ply - 1].exact) {
      table += fmt::format("{:-^64}\n", move.exact ? " exact " : " estimated ");
    }
    ++ply;
    table += moveRow(move, ply, ply == decision.ply ? note : "");
    for (const std::string& why : whyTexts(move)) table += fmt::format("{:13}{}\n", "", why);
  }
  return table;
}

// `row` counts from 1, away from the axis; `sign` is 1 above it and -1 below.
std::string graphRow(const Review& review, int row, int sign) {
  const int range = graphRange(review);
  std::string line = fmt::format(
      "{:>9} ", row < kGraphRows ? "" : fmt::format("{} +{}", sign > 0 ? "Black" : "White", range));
  const std::string_view halfBlock = sign > 0 ? "▄" : "▀";
  for (const GraphPoint& point : review.graph) {
    const double steps = std::ceil(point.score * sign * 2 * kGraphRows / range) - 2 * (row - 1);
    if (steps >= 2) {
      line += "█";
    } else {
      line += steps == 1 ? halfBlock : " ";
    }
  }
  return withoutTrailingSpaces(line);
}

std::string textGraph(const Review& review) {
  std::string graph;
  for (int row = kGraphRows; row >= 1; --row) graph += graphRow(review, row, 1);
  graph += fmt::format("{:>9} ", 0);
  for (const GraphPoint& point : review.graph) graph += point.exact ? "═" : "─";
  graph += '\n';
  for (int row = 1; row <= kGraphRows; ++row) graph += graphRow(review, row, -1);
  std::string plies = fmt::format("{:>9} ", "move");
  for (std::size_t ply = 0; ply < review.graph.size(); ply += 10)
    plies += fmt::format("{:<10}", ply);
  return graph + withoutTrailingSpaces(plies);
}

std::string lessonsLine(const Review& review, Color side) {
  std::string lessons;
  for (const int ply : lessonsOf(review, side)) {
    const ReviewedMove& move = review.moves[ply - 1];
    lessons += fmt::format("{}move {} ({}, not {})", lessons.empty() ? "" : ", ", ply,
                           moveName(move.bestMove()), moveName(move.move));
  }
  return lessons.empty() ? "" : fmt::format("Lessons for {}: {}.\n", colorTitle(side), lessons);
}

std::string reportConclusion(const Review& review) {
  const GraphPoint& last = review.graph.back();
  if (review.moves.empty()) {
    return fmt::format("{} The position is worth {} to Black.", decisionText(review),
                       scoreText(last.score, last.exact));
  }
  std::string text = fmt::format("Discs lost{}\n", kLossHeadings);
  for (const Color side : {Color::Black, Color::White}) {
    text += fmt::format("{:<10}{}\n", colorTitle(side), lossColumns(review.lossOf(side)));
  }
  text += lessonsLine(review, Color::Black) + lessonsLine(review, Color::White);
  if (review.dealt.count > 0) {
    text += dealtText(review);
    text += review.dealt.guessed ? " This is a guess: --dealt 0 overrules it.\n" : "\n";
  }
  return text + decisionText(review);
}

}  // namespace

std::string lossColumns(const LossByPhase& loss, int games) {
  return fmt::format("{:9.1f}{:9.1f}{:9.1f}{:9.1f}", loss.opening / games, loss.midgame / games,
                     loss.endgame / games, loss.total() / games);
}

std::string fullReport(const Game& game, const Review& review) {
  if (review.moves.empty()) return briefReport(game, review);
  std::string heading = reportHeading(game);
  if (const OpeningName* opening = openingOf(game, game.last())) {
    heading += "Opening: " + bothNames(*opening) + '\n';
  }
  return fmt::format("{}\n{}\n{}\n{}", heading, moveTable(review), textGraph(review),
                     reportConclusion(review));
}

std::string briefReport(const Game& game, const Review& review) {
  return reportHeading(game) + reportConclusion(review);
}

std::string playersReport(const PlayerSummary& summary) {
  std::string text =
      fmt::format("Discs lost per game\n{}  Games    W-D-L  Blunders  Player", kLossHeadings);
  for (const PlayerRecord& player : summary.players()) {
    text +=
        fmt::format("\n{}{:7} {:>8}{:10}  {}", lossColumns(player.discsLost, player.games),
                    player.games, fmt::format("{}-{}-{}", player.wins, player.draws, player.losses),
                    player.blunders, printable(player.name));
  }
  return text;
}

std::string reviewProgressText(const Review& review) {
  return fmt::format("Reviewing: {:.1f} s, the last {} of {} moves exact", review.seconds,
                     review.exactEnding(), review.moves.size());
}

}  // namespace kaeshi::impl
