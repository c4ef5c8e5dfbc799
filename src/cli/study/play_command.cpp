#include <fmt/core.h>

#include <iostream>

#include "cli/commands.hpp"
#include "cli/common/engine_flags.hpp"
#include "cli/common/input.hpp"
#include "cli/study/play_dialogue.hpp"
#include "study/sparring_book.hpp"
#include "system/terminal.hpp"

namespace kaeshi::impl {
namespace {

constexpr int kDefaultLevel = 3;
constexpr int kRandomStartPlies = 8;

struct PlayFlags {
  std::optional<std::string> input;
  std::string encoding;
  std::optional<std::string> color;
  std::optional<int> level;
  bool randomStart = false;
  double seconds = kDefaultMoveSeconds;
  std::optional<std::uint64_t> nodes;
  std::optional<double> variety;
  EngineFlags engine;
};

Seating chosenSeating(const PlayFlags& flags, Seating seating, std::uint64_t seed) {
  if (flags.color) {
    const bool black = flags.color == "random" ? Random(~seed)() % 2 == 0 : flags.color == "black";
    seating.human = black ? Color::Black : Color::White;
  }
  seating.level = flags.level.value_or(seating.level);
  return seating;
}

ExitStatus runPlay(const PlayFlags& flags) {
  const std::shared_ptr<const Book> book = flags.engine.book();
  const PlaySettings settings{
      .engine = flags.engine.engineOptions(),
      .seed = flags.engine.seedOrRandom(),
      .moveSeconds = flags.seconds,
      .moveNodes = flags.nodes,
      .startPlies = flags.randomStart ? kRandomStartPlies : 0,
      .book = flags.variety ? BookPlay{book, *flags.variety} : sparringPlay(book),
      .encoding = flags.encoding};
  Game game = flags.input ? gameToResume(*flags.input, flags.encoding) : Game();
  const Seating seating = chosenSeating(flags, seatingToResume(game, kDefaultLevel), settings.seed);

  fmt::print("Type a square such as f5, or hint, undo, save FILE, help or quit.\n");
  PlayDialogue dialogue(settings, seating);
  if (flags.input) {
    dialogue.resume(std::move(game), seating);
  } else {
    dialogue.startNewGame();
  }
  std::string line;
  do {
    if (isTerminal(stdin)) fmt::print("{}", dialogue.prompt());
    flushStandardOutput();
  } while (std::getline(std::cin, line) && dialogue.obey(line));
  if (std::cin.eof() && isTerminal(stdin)) fmt::print("\n");
  return dialogue.lastSaveFailed() ? ExitStatus::Failed : ExitStatus::Done;
}

}  // namespace

void addPlayCommand(Command& root) {
  auto flags = std::make_shared<PlayFlags>();
  Command command = root.subcommand("play", "Play a game in the terminal");
  const Option input = command.option("INPUT", flags->input, "A file, game or board to go on from");
  addEncodingOption(command, flags->encoding);
  command
      .option("--level", flags->level,
              fmt::format("Kaeshi's strength (default: {})", kDefaultLevel))
      .valueName("N")
      .range(1, kTopLevel);
  command.option("--color,--colour", flags->color, "Your colour (default: the side to move)")
      .oneOf({"black", "white", "random"});
  command
      .flag("--random-start", flags->randomStart,
            "Start from eight random moves that leave the game level")
      .excludes(input);
  command.option("--time", flags->seconds, "The most that Kaeshi spends on a move, hint or review")
      .valueName("SECONDS")
      .range(0, 1e6)
      .showDefault();
  command.option("--nodes", flags->nodes, "The most nodes that Kaeshi searches for a move")
      .valueName("N")
      .range(1, 1e18);
  addVarietyFlag(command, flags->variety);
  flags->engine.addTo(command);
  command.footer(levelsText());
  command.action([flags] { return runPlay(*flags); });
}

}  // namespace kaeshi::impl
