#include <fmt/core.h>

#include <algorithm>
#include <nlohmann/json.hpp>
#include <set>

#include "archive/saved_games.hpp"
#include "base/text.hpp"
#include "cli/archive/archive_flags.hpp"
#include "cli/archive/filter_flags.hpp"
#include "cli/common/search_output.hpp"
#include "cli/study/review_report.hpp"
#include "game/replay.hpp"
#include "practice/player_report.hpp"
#include "study/wording.hpp"

namespace kaeshi::impl {
namespace {

constexpr std::size_t kGamesNamedInRow = 3;

struct ReportFlags {
  FilterFlags filters;
  ArchiveFlags archive;
};

std::string figureRow(const ReportFigure& figure, const std::string& label) {
  const Tally& tally = figure.tally;
  if (tally.games == 0) return {};
  std::string costliest;
  for (std::size_t i = 0; i < std::min(figure.games.size(), kGamesNamedInRow); ++i) {
    costliest += fmt::format(" {}", figure.games[i]);
  }
  return fmt::format("{}{:7} {:>8} {:<15} {}\n", lossColumns(figure.lossPerGame), tally.games,
                     fmt::format("{}-{}-{}", tally.wins, tally.draws, tally.losses), costliest,
                     label);
}

std::string openingLabel(const OpeningFigure& opening) {
  std::string_view name = opening.dealt ? "Dealt starts" : "Unnamed openings";
  if (opening.name != nullptr) name = opening.name->english;
  return fmt::format("{}, as {}", name, colorTitle(opening.side));
}

std::string trendLabel(const TrendFigure& step) {
  if (step.from.empty()) {
    const auto [first, last] = std::ranges::minmax(step.figure.games);
    return fmt::format("undated, games {} to {}", first, last);
  }
  if (step.from == step.to) return step.from;
  return step.to.empty() ? step.from + " on" : step.from + " to " + step.to;
}

std::string figuresText(const PlayerReport& report) {
  std::string text =
      fmt::format("Discs lost per game\n{}  Games    W-D-L  Costliest games\n", kLossHeadings);
  text += figureRow(report.all, "All") + figureRow(report.black, "As Black") +
          figureRow(report.white, "As White") + "\nBy opening\n";
  for (const OpeningFigure& opening : report.openings) {
    text += figureRow(opening.figure, openingLabel(opening));
  }
  if (!report.trend.empty()) text += "\nOver time\n";
  for (const TrendFigure& step : report.trend) text += figureRow(step.figure, trendLabel(step));
  return text;
}

std::string thrownWinsText(const PlayerReport& report) {
  std::string text =
      fmt::format("\nWins thrown away: {} of {}\n", report.winsThrown.size(), report.winsHeld);
  for (const auto& [game, ply, move] : report.winsThrown) {
    text +=
        fmt::format("  Game {}, move {} ({}): {} lost {} discs. Better was {} ({}).\n", game, ply,
                    phaseName(move.phase()), moveName(move.move), lossText(move.loss(), move.exact),
                    moveName(move.bestMove()), scoreText(move.bestScore, move.exact));
  }
  return text;
}

std::string recurringText(const PlayerReport& report) {
  std::string text = report.positions.empty() ? "" : "\nPositions that recur\n";
  for (const RecurringPosition& position : report.positions) {
    text += fmt::format("  {}  best: {}\n", toString(position.board), moveName(position.bestMove));
    for (const auto& [game, ply, move, loss] : position.attempts) {
      text += fmt::format("    Game {}, move {}: {}{}\n", game, ply, moveName(move),
                          loss > 0 ? fmt::format(" lost {:g}", loss) : "");
    }
  }
  return text;
}

std::string reportText(const PlayerReport& report) {
  std::set<std::string> names;
  for (const ReportedGame& game : report.games) names.insert(game.player(game.side).name);
  names.erase("");
  std::string heading;
  for (const std::string& name : names) heading += (heading.empty() ? "" : ", ") + printable(name);
  return fmt::format("{}\n\n{}{}{}\n`kaeshi archive open NUMBER --review` writes a game.",
                     heading.empty() ? "Your games" : heading, figuresText(report),
                     thrownWinsText(report), recurringText(report));
}

std::string_view whyNoGames(Database& database, const GameFilter& filter) {
  if (reviewedGameIds(database).empty()) {
    return "No game has a review yet; `kaeshi archive review` makes them.";
  }
  if (!filter.player.empty()) return "No reviewed game matches.";
  return "No reviewed game of yours was found. Name a --player, or say who you are with "
         "`kaeshi practice me`.";
}

ExitStatus runReport(const ReportFlags& flags) {
  Database database = flags.archive.open(Intent::Read);
  const GameFilter filter = flags.filters.filter();
  const PlayerReport report = playerReport(database, filter);
  if (report.games.empty()) {
    fmt::print(stderr, "{}\n", whyNoGames(database, filter));
  }
  if (flags.archive.json) {
    printResultLine(toJson(report).dump());
  } else if (!report.games.empty()) {
    printResultLine(reportText(report));
  }
  return ExitStatus::Done;
}

}  // namespace

void addReportCommand(Command& archive) {
  auto flags = std::make_shared<ReportFlags>();
  Command command =
      archive.subcommand("report", "Where you, or another player, lose discs in reviewed games");
  flags->filters.addTo(command, false);
  flags->archive.addTo(command);
  command.action([flags] { return runReport(*flags); });
}

}  // namespace kaeshi::impl
