#include <fmt/core.h>

#include <nlohmann/json.hpp>
#include <utility>

#include "archive/archive_json.hpp"
#include "archive/game_export.hpp"
#include "archive/game_rows.hpp"
#include "base/error.hpp"
#include "cli/archive/archive_flags.hpp"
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
  GameFilter partial;
  std::string color;
  std::optional<int> year;
  ArchiveFlags archive;
  int limit = kDefaultListedGames;
  std::string format;

  void addFiltersTo(Command& command) {
    const Option player =
        command.option("--player", partial.player, "Only this player's games").valueName("NAME");
    command.option("--color,--colour", color, "The colour that the player had")
        .oneOf({"black", "white"})
        .needs(player);
    command.option("--tournament", partial.tournament, "Only this tournament's games")
        .valueName("NAME");
    const auto addYear = [&command](const char* name, std::optional<int>& value, const char* help) {
      return command.option(name, value, help).valueName("YEAR").range(0, kLastYear);
    };
    const Option only = addYear("--year", year, "Only this year's games");
    addYear("--since", partial.fromYear, "From this year on").excludes(only);
    addYear("--until", partial.toYear, "Up to this year").excludes(only);
  }

  [[nodiscard]] GameFilter filter() const {
    GameFilter whole = partial;
    whole.color = parseColorName(color);
    if (year) whole.fromYear = whole.toYear = year;
    return whole;
  }
};

Database openForQuery(const QueryFlags& flags) {
  Database database = flags.archive.open(Intent::Read);
  for (const Message& note : filterNotes(database, flags.filter())) {
    fmt::print(stderr, "kaeshi: warning: {}\n", note.english());
  }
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
  if (statistics.tally.games == 0) return "No game reaches this position.";
  std::string table = fmt::format("{}{:>9}{:>9}{:>9}{:>9}{:>8}{:>7}\n", colorTitle(board.toMove),
                                  "games", "won", "drawn", "lost", "points", "discs");
  for (const PlayedMove& played : statistics.moves) {
    table += tallyRow(moveName(played.move), played.tally) + "\n";
  }
  return table + tallyRow("all", statistics.tally);
}

ExitStatus runArchiveMoves(const QueryFlags& flags) {
  Input input(flags.input.value_or(""), flags.encoding);
  Database database = openForQuery(flags);
  while (const std::optional<Record> record = input.next()) {
    const Board& board = record->game.lastBoard();
    const PositionStatistics statistics = positionStatistics(database, board, flags.filter());
    nlohmann::ordered_json json = {{"board", toString(board)}};
    json.update(toJson(statistics));
    printResultLine(flags.archive.json ? json.dump() : statisticsTable(board, statistics));
  }
  return input.status();
}

std::vector<GameId> gamesAskedFor(Database& database, const QueryFlags& flags) {
  if (!flags.input) return findGames(database, {}, flags.filter());
  Input input(*flags.input, flags.encoding);
  const std::optional<Record> record = input.next();
  if (!record || input.next() || input.status() != ExitStatus::Done) {
    throw Error("INPUT must be one game or position");
  }
  return findGames(database, record->game.lastBoard(), flags.filter());
}

ExitStatus runArchiveSearch(const QueryFlags& flags) {
  Database database = openForQuery(flags);
  std::vector<GameId> ids = gamesAskedFor(database, flags);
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
  std::vector<GameId> ids = gamesAskedFor(database, flags);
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
  flags->addFiltersTo(moves);
  flags->archive.addTo(moves);
  moves.action([flags] { return runArchiveMoves(*flags); });

  Command search = archive.subcommand("search", "List games, the latest first");
  search.option("INPUT", flags->input, kReaching);
  addEncodingOption(search, flags->encoding);
  flags->addFiltersTo(search);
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
  flags->addFiltersTo(write);
  flags->archive.addTo(write, false);
  write.action([flags] { return runArchiveExport(*flags); });
}

}  // namespace

void addArchiveCommand(Command& root) {
  Command archive = root.subcommand("archive", "Import, search and keep games");
  addImportCommands(archive);
  addQueryCommands(archive);
  addSavedGameCommands(archive);
  addBinCommands(archive);
}

}  // namespace kaeshi::impl
