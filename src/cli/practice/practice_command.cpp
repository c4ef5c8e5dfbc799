#include <fmt/core.h>

#include <nlohmann/json.hpp>

#include "base/error.hpp"
#include "base/text.hpp"
#include "cli/archive/archive_flags.hpp"
#include "cli/commands.hpp"
#include "cli/common/engine_flags.hpp"
#include "cli/common/input.hpp"
#include "cli/common/search_output.hpp"
#include "cli/practice/practice_drill.hpp"
#include "cli/practice/themed_command.hpp"
#include "formats/writer.hpp"
#include "game/replay.hpp"
#include "practice/endgame_puzzle.hpp"
#include "practice/own_names.hpp"
#include "practice/progress.hpp"
#include "practice/status_json.hpp"
#include "practice/stored_lines.hpp"
#include "study/wording.hpp"

namespace kaeshi::impl {
namespace {

constexpr int kDefaultPuzzleEmpties = 8;

struct PracticeFlags {
  ArchiveFlags archive;
  std::string input;
  std::string encoding;
  std::string side;
  std::string name;
  std::vector<std::string> names;
  int id = 0;
  std::string deck;
  int count = kRoundSize;
  int empties = kDefaultPuzzleEmpties;
  EngineFlags engine;
};

void printPracticeJson(const nlohmann::json& line) {
  printResultLine(line.dump(-1, ' ', false, nlohmann::json::error_handler_t::replace));
}

std::string dueText(const DeckStatus& status, Moment now) {
  if (status.due > 0) return "now";
  if (!status.nextDue) return "-";
  const auto hours = std::chrono::ceil<std::chrono::hours>(*status.nextDue - now);
  if (hours < std::chrono::days(2)) return fmt::format("in {} h", hours.count());
  return fmt::format("in {} days", std::chrono::round<std::chrono::days>(hours).count());
}

void sayGamesWaiting(Database& database) {
  if (const std::int64_t waiting = gamesWaitingForSide(reviewedGames(database)); waiting > 0) {
    fmt::print(
        "Saved games that give no puzzles until you say which side you played: {}.\n"
        "See `kaeshi practice games`, and then `side` or `me`.\n",
        waiting);
  }
}

ExitStatus runPracticeStatus(const PracticeFlags& flags) {
  Database database = flags.archive.open(Intent::Read);
  const Moment now = presentMoment();
  if (flags.archive.json) {
    printPracticeJson(practiceStatusJson(database, now));
    return ExitStatus::Done;
  }
  fmt::print("Deck        Positions  Learned    Due  Next\n");
  for (const Deck deck : kDecks) {
    const DeckStatus status = deckStatus(database, deck, now);
    fmt::print("{:<11} {:>9} {:>8} {:>6}  {}\n", deckName(deck), status.positions, status.learned,
               status.due, dueText(status, now));
  }
  for (const auto& [empties, tried, solved] : endgameTallies(database)) {
    fmt::print("{:2} empties: {} of {} solved at the first try\n", empties, solved, tried);
  }
  sayGamesWaiting(database);
  return ExitStatus::Done;
}

ExitStatus runPracticeAdd(const PracticeFlags& flags) {
  const Color side = parseColorName(flags.side).value_or(Color::Black);
  Input input(flags.input, flags.encoding);
  std::vector<RepertoireLine> lines;
  while (const std::optional<Record> record = input.next()) {
    const std::string& name = flags.name.empty() ? record->name : flags.name;
    std::ranges::move(linesOf(record->game, side, name), std::back_inserter(lines));
    checkLineCount(lines.size());
  }
  if (lines.empty()) return input.status();
  const auto given = std::ssize(lines);
  Database database = flags.archive.open(Intent::Write);
  const int added = addLines(database, std::move(lines));
  fmt::print("Lines added: {}. Lines with no new move for {}: {}.\n", added, flags.side,
             given - added);
  return input.status();
}

ExitStatus runPracticeLines(const PracticeFlags& flags) {
  Database database = flags.archive.open(Intent::Read);
  for (const RepertoireLine& line : loadLines(database)) {
    if (flags.archive.json) {
      printPracticeJson(repertoireLineJson(line));
      continue;
    }
    const std::string moves = writeGame(line.game, GameFormat::Transcript);
    fmt::print("{:4}  {}  {}{}\n", line.id, colorName(line.side), trimmed(moves),
               line.name.empty() ? "" : "  " + printable(line.name));
  }
  return ExitStatus::Done;
}

ExitStatus runPracticeRemove(const PracticeFlags& flags) {
  Database database = flags.archive.open(Intent::Write);
  sayMovedToBin(removeLine(database, flags.id));
  return ExitStatus::Done;
}

ExitStatus runPracticeGames(const PracticeFlags& flags) {
  Database database = flags.archive.open(Intent::Read);
  for (const ReviewedGame& game : reviewedGames(database)) {
    if (flags.archive.json) {
      printPracticeJson(reviewedGameJson(game));
      continue;
    }
    const char* noSide = game.waitsForSide() ? "?" : "none";
    fmt::print("{:4}  you: {:5}  mistakes: {} and {}  {}{}\n", game.id,
               game.side ? colorName(*game.side) : noSide, game.mistakesOf(Color::Black),
               game.mistakesOf(Color::White), printable(playersText(game.info)),
               game.title.empty() ? "" : " - " + printable(game.title));
  }
  return ExitStatus::Done;
}

ExitStatus runPracticeSide(const PracticeFlags& flags) {
  Database database = flags.archive.open(Intent::Write);
  const std::vector<std::string> before = ownNames(database);
  chooseSide(database, flags.id, parseColorName(flags.side));
  for (const std::string& name : ownNames(database)) {
    if (isOwnName(before, name)) continue;
    fmt::print(stderr, "{} is now taken for you in other games; see `kaeshi practice me`.\n",
               excerpt(name));
  }
  return ExitStatus::Done;
}

ExitStatus runPracticeMe(const PracticeFlags& flags) {
  const bool changes = !flags.names.empty() || !flags.name.empty();
  Database database = flags.archive.open(changes ? Intent::Write : Intent::Read);
  if (!flags.name.empty() && !removeOwnName(database, flags.name)) {
    throw Error(excerpt(flags.name) + " is not one of your names");
  }
  for (const std::string& name : flags.names) addOwnName(database, name);
  for (const std::string& name : ownNames(database)) {
    if (flags.archive.json) {
      printPracticeJson({{"name", name}});
    } else {
      printResultLine(printable(name));
    }
  }
  return ExitStatus::Done;
}

ExitStatus runPracticeDrill(const PracticeFlags& flags) {
  Database database = flags.archive.open(Intent::Write);
  Engine engine(flags.engine.engineOptions());
  PracticeDrill(database, parseDeck(flags.deck), engine).askDue(flags.count);
  if (parseDeck(flags.deck) == Deck::Mistakes) sayGamesWaiting(database);
  return ExitStatus::Done;
}

ExitStatus runPracticePuzzles(const PracticeFlags& flags) {
  Engine engine(flags.engine.engineOptions());
  Random random(flags.engine.seedOrRandom());
  if (!flags.archive.json) {
    Database database = flags.archive.open(Intent::Write);
    PracticeDrill(database, Deck::Endgames, engine).askNew(flags.count, [&] {
      return makeEndgamePuzzle(engine, random, flags.empties);
    });
    return ExitStatus::Done;
  }
  for (int made = 0; made < flags.count; ++made) {
    const Card card = makeEndgamePuzzle(engine, random, flags.empties);
    const Line line = solveEndgame(engine, card.board.position);
    const Game game = card.game();
    printPracticeJson({{"board", toString(card.board)},
                       {"move", moveName(line.move)},
                       {"score", static_cast<int>(line.score)},
                       {"transcript", transcriptTo(game, game.last())}});
  }
  return ExitStatus::Done;
}

// Declares the subcommands, which share their flags.
class PracticeCommands {
 public:
  using Run = ExitStatus (*)(const PracticeFlags&);

  explicit PracticeCommands(Command parent) : parent_(parent) {}

  Command add(const char* name, const char* help, Run run, bool withJson = false) {
    Command command = parent_.subcommand(name, help);
    flags->archive.addTo(command, withJson);
    command.action([run, given = flags] { return run(*given); });
    return command;
  }

  Command addRound(const char* name, const char* help, Run run) {
    Command command = add(name, help, run);
    addPracticeCountOption(command, flags->count);
    flags->engine.addTo(command);
    return command;
  }

  std::shared_ptr<PracticeFlags> flags = std::make_shared<PracticeFlags>();

 private:
  Command parent_;
};

}  // namespace

void addPracticeCommand(Command& root) {
  Command practice =
      root.subcommand("practice", "Drill your repertoire, puzzles and your own mistakes");
  PracticeCommands commands(practice);
  PracticeFlags& flags = *commands.flags;
  commands.add("status", "Show what is due, and your progress", runPracticeStatus, true);

  commands.addRound("drill", "Answer the positions that are due", runPracticeDrill)
      .option("DECK", flags.deck, "Your lines, the puzzles that you missed, or your own mistakes")
      .required()
      .oneOf({"repertoire", "endgames", "mistakes", "themed"});

  Command puzzles = commands.addRound("puzzles", "Play new endgames that one move alone wins",
                                      runPracticePuzzles);
  puzzles.option("--empties", flags.empties, "Empty squares")
      .valueName("N")
      .range(kMinPuzzleEmpties, kMaxPuzzleEmpties)
      .showDefault();
  puzzles.flag("--json", flags.archive.json, kPrintPuzzlesHelp);
  addThemedPuzzlesCommand(practice);

  Command add = commands.add("add", "Add each line of INPUT to your repertoire", runPracticeAdd);
  add.option("INPUT", flags.input, kInputHelp).required();
  addEncodingOption(add, flags.encoding);
  add.option("--color,--colour", flags.side, "Your colour").required().oneOf({"black", "white"});
  add.option("--name", flags.name, "What to call the lines (default: their names in INPUT)")
      .valueName("NAME");
  commands.add("lines", "List your repertoire", runPracticeLines, true);
  commands.add("remove", "Move a line of your repertoire to the bin", runPracticeRemove)
      .option("ID", flags.id, "As 'lines' lists it")
      .required();

  commands.add("games", "List the saved games that have a review", runPracticeGames, true);
  Command side = commands.add("side", "Say which side you played in one of them", runPracticeSide);
  side.option("ID", flags.id, "As 'games' lists it").required();
  side.option("SIDE", flags.side, "Your colour").required().oneOf({"black", "white", "none"});
  Command me =
      commands.add("me", "List or change the names that you play under", runPracticeMe, true);
  me.option("NAMES", flags.names, "Names to add");
  me.option("--remove", flags.name, "A name that is not yours").valueName("NAME");
}

}  // namespace kaeshi::impl
