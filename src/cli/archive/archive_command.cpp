#include <fmt/core.h>

#include <nlohmann/json.hpp>
#include <utility>

#include "archive/archive_json.hpp"
#include "archive/game_export.hpp"
#include "archive/game_rows.hpp"
#include "cli/archive/archive_flags.hpp"
#include "cli/archive/filter_flags.hpp"
#include "cli/commands.hpp"
#include "cli/common/game_output.hpp"
#include "cli/common/input.hpp"
#include "cli/common/search_output.hpp"
#include "game/replay.hpp"
#include "system/terminal.hpp"

namespace kaeshi::impl {
namespace {

constexpr int kDefaultListedGames = 50;

struct QueryFlags {
  std::optional<std::string> input;
  std::string encoding;
  FilterFlags filters;
  ArchiveFlags archive;
  int limit = kDefaultListedGames;
  std::string format;
};

Database openForQuery(const QueryFlags& flags) {
  Database database = flags.archive.open(Intent::Read);
  flags.filters.sayHowUnderstood(database);
  return database;
}

std::string tallyRow(const std::string& name, const Tally& tally) {
  const std::optional<double> points = tally.points();
  const std::optional<double> lead = tally.meanLead();
  return fmt::format("{:5}{:9}{:9}{:9}{:9}{:>8}{:>7}", name, tally.games, tally.wins, tally.draws,
                     tally.losses, points ? fmt::format("{:.1f}%", *points * 100) : "-",
                     lead ? fmt::format("{:+.1f}", *lead) : "-");
}

std::string statisticsTable(const Board& board, const PositionStatistics& statistics) {
  const std::string dealt =
      fmt::format("Games not counted, as their next move was dealt: {}.", statistics.dealt);
  if (statistics.tally.games == 0) {
    return statistics.dealt > 0 ? dealt : "No game reaches this position.";
  }
  std::string table = fmt::format("{}{:>9}{:>9}{:>9}{:>9}{:>8}{:>7}\n", colorTitle(board.toMove),
                                  "games", "won", "drawn", "lost", "points", "discs");
  for (const PlayedMove& played : statistics.moves) {
    table += tallyRow(moveName(played.move), played.tally) + "\n";
  }
  return table + tallyRow("all", statistics.tally) + (statistics.dealt > 0 ? "\n" + dealt : "");
}

ExitStatus runArchiveMoves(const QueryFlags& flags) {
  Input input(flags.input.value_or(""), flags.encoding);
  Database database = openForQuery(flags);
  while (const std::optional<Record> record = input.next()) {
    const Board& board = record->game.lastBoard();
    const PositionStatistics statistics =
        positionStatistics(database, board, flags.filters.filter());
    nlohmann::ordered_json json = {{"board", toString(board)}};
    json.update(toJson(statistics));
    printResultLine(flags.archive.json ? json.dump() : statisticsTable(board, statistics));
  }
  return input.status();
}

ExitStatus runArchiveSearch(const QueryFlags& flags) {
  Database database = openForQuery(flags);
  std::vector<GameId> ids = flags.filters.gamesFound(database, flags.input, flags.encoding);
  const std::size_t found = ids.size();
  if (flags.limit != 0) ids.resize(std::min<std::size_t>(found, flags.limit));
  GameLoader loader(database);
  for (const GameId id : ids) {
    const Game game = loader.load(id);
    nlohmann::ordered_json json = gameSummaryJson(id, game);
    json["transcript"] = transcriptTo(game, game.last());
    printResultLine(flags.archive.json ? json.dump() : archiveListLine(id, game));
  }
  if (found == 0) fmt::print(stderr, "No game was found.\n");
  if (found > ids.size()) {
    fmt::print(stderr, "The latest {} of {} games; --limit 0 lists all.\n", ids.size(), found);
  }
  return ExitStatus::Done;
}

ExitStatus runArchiveExport(const QueryFlags& flags) {
  const GameFormat format = parseGameFormat(flags.format).value_or(GameFormat::Json);
  if (refusesBinaryOnTerminal(format)) return ExitStatus::WrongUsage;
  Database database = openForQuery(flags);
  std::vector<GameId> ids = flags.filters.gamesFound(database, flags.input, flags.encoding);
  std::ranges::reverse(ids);
  const ExportReport report = exportGames(database, ids, format, printGames);
  flushStandardOutput();
  for (const Message& warning : report.warnings) {
    fmt::print(stderr, "kaeshi: warning: {}\n", warning.english());
  }
  fmt::print(stderr, "Exported: {}.\n", report.written);
  return std::cmp_equal(report.written, ids.size()) ? ExitStatus::Done : ExitStatus::Failed;
}

void addQueryCommands(Command& archive) {
  constexpr const char* kReaching = "Only the games that reach this position";
  auto flags = std::make_shared<QueryFlags>();
  Command moves = archive.subcommand("moves", "What was played in a position, and how it fared");
  moves.option("INPUT", flags->input, kInputHelp).required();
  addEncodingOption(moves, flags->encoding);
  flags->filters.addTo(moves);
  flags->filters.addLeaveOutTo(moves);
  flags->archive.addTo(moves);
  moves.action([flags] { return runArchiveMoves(*flags); });

  Command search = archive.subcommand("search", "List games, the latest first");
  search.option("INPUT", flags->input, kReaching);
  addEncodingOption(search, flags->encoding);
  flags->filters.addTo(search);
  flags->filters.addLeaveOutTo(search);
  search.option("--limit", flags->limit, "The most games to list; 0 for all")
      .valueName("N")
      .range(0, std::numeric_limits<int>::max())
      .showDefault();
  flags->archive.addTo(search);
  search.action([flags] { return runArchiveSearch(*flags); });

  Command write = archive.subcommand("export", "Write games to standard output, the oldest first");
  write.option("INPUT", flags->input, kReaching);
  addEncodingOption(write, flags->encoding);
  write.option("--to", flags->format, "The format to write").required().oneOf(gameFormatNames());
  flags->filters.addTo(write);
  flags->filters.addLeaveOutTo(write);
  flags->archive.addTo(write, false);
  write.action([flags] { return runArchiveExport(*flags); });
}

}  // namespace

void addArchiveCommand(Command& root) {
  Command archive = root.subcommand("archive", "Import, search, keep and review games");
  addImportCommands(archive);
  addQueryCommands(archive);
  addSavedGameCommands(archive);
  addReviewAllCommand(archive);
  addReportCommand(archive);
  addBinCommands(archive);
}

}  // namespace kaeshi::impl
