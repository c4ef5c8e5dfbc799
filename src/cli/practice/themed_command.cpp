#include "cli/practice/themed_command.hpp"

#include <fmt/core.h>

#include <nlohmann/json.hpp>

#include "cli/archive/archive_flags.hpp"
#include "cli/archive/filter_flags.hpp"
#include "cli/common/engine_flags.hpp"
#include "cli/common/search_output.hpp"
#include "cli/practice/practice_drill.hpp"
#include "formats/writer.hpp"
#include "game/replay.hpp"
#include "practice/progress.hpp"
#include "practice/puzzle_games.hpp"
#include "study/review_json.hpp"
#include "study/wording.hpp"

namespace kaeshi::impl {
namespace {

struct ThemedFlags {
  ArchiveFlags archive;
  FilterFlags filters;
  EngineFlags engine;
  std::string from;
  std::string theme;
  std::string difficulty;
  std::string phase;
  int count = kRoundSize;

  [[nodiscard]] std::string source() const {
    if (!from.empty()) return from;
    return filters.given() ? "archive" : "sparring";
  }
};

std::string themedPuzzleLine(const Card& card, const ReviewedMove& mistake) {
  const Game game = card.game();
  const double findChance = mistake.findChance.value_or(0);
  const nlohmann::ordered_json judged = toJson(mistake, 1);
  const nlohmann::ordered_json line{{"board", toString(card.board)},
                                    {"move", judged.at("best_move")},
                                    {"score", judged.at("best_score")},
                                    {"exact", mistake.exact},
                                    {"pv", judged.at("best_line")},
                                    {"played", judged.at("move")},
                                    {"loss", judged.at("loss")},
                                    {"refutation", judged.at("refutation")},
                                    {"reasons", judged.at("reasons")},
                                    {"phase", phaseName(mistake.phase())},
                                    {"difficulty", difficultyName(puzzleDifficulty(findChance))},
                                    {"find_chance", findChance},
                                    {"source", card.source},
                                    {"transcript", transcriptTo(game, game.last())}};
  return line.dump(-1, ' ', false, nlohmann::json::error_handler_t::replace);
}

GameSupply puzzleGamesFor(const ThemedFlags& flags, const EngineOptions& options,
                          std::optional<Database>& database) {
  const std::uint64_t seed = flags.engine.seedOrRandom();
  if (!database || flags.source() == "sparring") return sparringGames(options, seed);
  if (flags.source() == "saved") return savedGames(*database, seed);
  flags.filters.sayHowUnderstood(*database);
  return archivedGames(*database, flags.filters.filter(), seed);
}

ExitStatus runThemedPuzzles(const ThemedFlags& flags) {
  if (flags.filters.given() && flags.source() != "archive") {
    fmt::print(stderr, "kaeshi: a player, a tournament or a year needs --from archive\n");
    return ExitStatus::WrongUsage;
  }
  const bool asks = !flags.archive.json;
  std::optional<Database> database;
  if (asks || flags.source() != "sparring") {
    database.emplace(flags.archive.open(asks ? Intent::Write : Intent::Read));
  }
  const EngineOptions options = flags.engine.engineOptions();
  Engine engine(options);
  PuzzleFinder finder(engine, options, puzzleGamesFor(flags, options, database),
                      parsePuzzleWish(flags.theme, flags.difficulty, flags.phase),
                      asks ? triedPositions(*database, Deck::Themed) : std::set<Position>());
  int found = 0;
  const auto nextPuzzle = [&]() -> std::optional<Card> {
    std::optional<Card> card = found == 0 ? finder.first() : finder.next();
    if (card) {
      ++found;
    } else {
      fmt::print(stderr, "kaeshi: warning: no more such puzzles were found. Games searched: {}\n",
                 finder.gamesSeen());
    }
    return card;
  };
  if (asks) {
    PracticeDrill(*database, Deck::Themed, engine).askNew(flags.count, nextPuzzle);
    return ExitStatus::Done;
  }
  while (found < flags.count) {
    const std::optional<Card> card = nextPuzzle();
    if (!card || !card->mistake) break;
    printResultLine(themedPuzzleLine(*card, *card->mistake));
  }
  return ExitStatus::Done;
}

}  // namespace

void addThemedPuzzlesCommand(Command& practice) {
  const auto flags = std::make_shared<ThemedFlags>();
  Command command = practice.subcommand(
      "themed", "Play midgame and endgame puzzles, chosen by theme and difficulty");
  command.option("--theme", flags->theme, "What the answer's reason is about")
      .valueName("KIND")
      .oneOf({reasonNames().begin(), reasonNames().end()});
  command.option("--difficulty", flags->difficulty, "For a tournament player")
      .oneOf({"easy", "medium", "hard"});
  command.option("--phase", flags->phase, "21 to 40 empty squares, or up to 20")
      .oneOf({"midgame", "endgame"});
  command
      .option("--from", flags->from,
              "Whose mistakes to use (default: new sparring games; with a filter, the archive)")
      .oneOf({"sparring", "saved", "archive"});
  flags->filters.addTo(command);
  addPracticeCountOption(command, flags->count);
  command.flag("--json", flags->archive.json, kPrintPuzzlesHelp);
  flags->archive.addTo(command, false);
  flags->engine.addTo(command);
  command.action([flags] { return runThemedPuzzles(*flags); });
}

}  // namespace kaeshi::impl
