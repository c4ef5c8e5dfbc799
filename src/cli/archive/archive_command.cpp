#include <fmt/core.h>

#include <nlohmann/json.hpp>
#include <set>
#include <utility>

#include "archive/archive_json.hpp"
#include "archive/game_export.hpp"
#include "archive/importer.hpp"
#include "base/error.hpp"
#include "base/text.hpp"
#include "cli/archive/archive_flags.hpp"
#include "cli/commands.hpp"
#include "cli/common/game_output.hpp"
#include "cli/common/input.hpp"
#include "cli/common/search_output.hpp"
#include "formats/wthor.hpp"
#include "game/replay.hpp"
#include "system/terminal.hpp"

namespace kaeshi::impl {
namespace {

constexpr int kDefaultListedGames = 50;
constexpr std::size_t kMaxNamesMentioned = 8;

struct ImportFlags {
  std::vector<std::string> inputs;
  ArchiveFlags archive;
};

// A folder stands for its files. WTHOR's name files are read along with their games.
std::vector<std::string> inputsToImport(const std::vector<std::string>& arguments) {
  std::vector<std::string> inputs;
  for (const std::string& argument : arguments) {
    std::error_code notAPath;
    std::set<std::string> files;
    if (std::filesystem::is_directory(argument, notAPath)) {
      for (const auto& entry : std::filesystem::directory_iterator(argument)) {
        const bool hidden = entry.path().filename().string().starts_with('.');
        if (entry.is_regular_file() && !hidden) files.insert(entry.path().string());
      }
    }
    if (files.empty()) files.insert(argument);
    inputs.insert(inputs.end(), files.begin(), files.end());
  }
  if (!std::ranges::all_of(inputs, isWthorNameFile)) std::erase_if(inputs, isWthorNameFile);
  return inputs;
}

// Returns how many records it rejected.
std::int64_t importInput(const std::string& argument, Importer& importer) {
  std::optional<Input> input;
  try {
    input.emplace(argument);
  } catch (const Error& error) {
    fmt::print(stderr, "kaeshi: {}\n", error.what());
    return 1;
  }
  StatusLine status;
  std::int64_t shown = 0;
  while (const std::optional<Record> record = input->next()) {
    if (const auto refusal = importer.add(record->game)) input->report(*record, refusal->english());
    const ImportCounts counts = importer.counts();
    if (counts.added + counts.duplicates == shown) continue;
    shown = counts.added + counts.duplicates;
    status.show(fmt::format("{} added, {} duplicates ", counts.added, counts.duplicates));
  }
  return input->reported();
}

ExitStatus runImport(const ImportFlags& flags) {
  Database database = flags.archive.open(Intent::Write);
  Importer importer(database);
  std::int64_t rejected = 0;
  try {
    for (const std::string& input : inputsToImport(flags.inputs)) {
      rejected += importInput(input, importer);
    }
    importer.flush();
  } catch (const Error& error) {
    throw Error(fmt::format("{}\nThe {} games added so far are kept; import again to go on.",
                            error.what(), importer.counts().added));
  }
  const auto [added, duplicates] = importer.counts();
  const nlohmann::ordered_json json = {
      {"added", added}, {"duplicates", duplicates}, {"rejected", rejected}};
  printResultLine(flags.archive.json
                      ? json.dump()
                      : fmt::format("Added: {}. Duplicates: {}. Rejected: {}. In the archive: {}.",
                                    added, duplicates, rejected, archivedGameCount(database)));
  return rejected == 0 ? ExitStatus::Done : ExitStatus::Failed;
}

struct QueryFlags {
  std::optional<std::string> input;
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
      return command.option(name, value, help).valueName("YEAR").range(1, kLastYear);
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

// Says so when a name is unknown or stands for several.
void explainName(Database& database, NameKind kind, const std::string& text) {
  if (text.empty()) return;
  std::vector<KnownName> names = namesMeant(database, kind, text);
  if (names.size() == 1) return;
  std::string note = names.empty() ? " is not in the archive" : " stands for";
  if (names.empty()) {
    names = namesContaining(database, kind, text);
    if (!names.empty()) note += ", which has";
  }
  for (std::size_t i = 0; i < std::min(names.size(), kMaxNamesMentioned); ++i) {
    note += (i == 0 ? " " : ", ") + excerpt(names[i].name);
  }
  if (names.size() > kMaxNamesMentioned) note += " and more";
  fmt::print(stderr, "kaeshi: warning: {}{}\n", excerpt(text), note);
}

Database openForQuery(const QueryFlags& flags) {
  Database database = flags.archive.open(Intent::Read);
  explainName(database, NameKind::Player, flags.partial.player);
  explainName(database, NameKind::Tournament, flags.partial.tournament);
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
  Input input(flags.input.value_or(""));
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
  Input input(*flags.input);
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

void addImportCommand(Command& archive) {
  auto flags = std::make_shared<ImportFlags>();
  Command command = archive.subcommand("import", "Add games to the archive");
  command.option("FILES", flags->inputs, "Files in any format, folders, or - for standard input")
      .required();
  flags->archive.addTo(command);
  command.footer(
      "WTHOR, the archive of tournament games, is at\n"
      "https://www.ffothello.org/informatique/la-base-wthor/\n"
      "Keep its name files, WTHOR.JOU and WTHOR.TRN, beside the .wtb files.");
  command.action([flags] { return runImport(*flags); });
}

void addQueryCommands(Command& archive) {
  constexpr const char* kReaching = "Only the games that reach this position";
  auto flags = std::make_shared<QueryFlags>();
  Command moves = archive.subcommand("moves", "What was played in a position, and how it fared");
  moves.option("INPUT", flags->input, kInputHelp).required();
  flags->addFiltersTo(moves);
  flags->archive.addTo(moves);
  moves.action([flags] { return runArchiveMoves(*flags); });

  Command search = archive.subcommand("search", "List games, the latest first");
  search.option("INPUT", flags->input, kReaching);
  flags->addFiltersTo(search);
  search.option("--limit", flags->limit, "The most games to list; 0 for all")
      .valueName("N")
      .range(0, std::numeric_limits<int>::max())
      .showDefault();
  flags->archive.addTo(search);
  search.action([flags] { return runArchiveSearch(*flags); });

  Command write = archive.subcommand("export", "Write games to standard output, the oldest first");
  write.option("INPUT", flags->input, kReaching);
  write.option("--to", flags->format, "The format to write").required().oneOf(gameFormatNames());
  flags->addFiltersTo(write);
  flags->archive.addTo(write, false);
  write.action([flags] { return runArchiveExport(*flags); });
}

}  // namespace

void addArchiveCommand(Command& root) {
  Command archive = root.subcommand("archive", "Import, search and keep games");
  addImportCommand(archive);
  addQueryCommands(archive);
  addSavedGameCommands(archive);
}

}  // namespace kaeshi::impl
