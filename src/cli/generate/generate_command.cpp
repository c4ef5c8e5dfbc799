#include <fmt/core.h>

#include "base/error.hpp"
#include "base/parallel.hpp"
#include "base/text.hpp"
#include "bulk/game_maker.hpp"
#include "cli/commands.hpp"
#include "cli/common/game_output.hpp"
#include "cli/common/sharding.hpp"
#include "formats/stream_writer.hpp"
#include "search/balanced_start.hpp"
#include "study/sparring_book.hpp"
#include "system/interrupt.hpp"
#include "system/terminal.hpp"

namespace kaeshi::impl {
namespace {

struct GenerateFlags {
  std::optional<int> games;
  GameRecipe recipe;
  std::optional<std::string> openings;
  std::string encoding;
  std::string format = "transcript";
  bool json = false;
  EngineFlags engine;
  ShardFlags shard;

  [[nodiscard]] GameFormat gameFormat() const {
    return json ? GameFormat::Json : parseGameFormat(format).value_or(GameFormat::Transcript);
  }
  [[nodiscard]] bool usesBook() const { return !recipe.depth && recipe.level >= kFirstBookLevel; }
};

std::vector<GivenStart> readStarts(Input& input, GameFormat format) {
  std::vector<GivenStart> starts;
  while (const std::optional<Record> record = input.next()) {
    try {
      // WTHOR refuses a board that was set up, and it is better to learn that before the games.
      if (format == GameFormat::Wthor) writeGame(record->game, format);
      starts.emplace_back(record->game);
    } catch (const Error& error) {
      input.report(*record, error.what());
    }
  }
  if (starts.empty()) throw Error("there is no opening to play");
  return starts;
}

Job generationJob(const GenerateFlags& flags, int games) {
  const GameRecipe& recipe = flags.recipe;
  Job job{.command = kGenerateJob, .noun = "game", .items = games};
  job.set("--seed", flags.engine.seed);
  job.set("--to", std::string(gameFormatName(flags.gameFormat())));
  if (recipe.depth) {
    job.set("--depth", recipe.depth);
    job.set("--temperature", recipe.temperature);
  } else {
    job.set("--level", recipe.level);
  }
  job.set("--plies", recipe.plies);
  if (flags.openings) setInputOf(job, "--openings", *flags.openings);
  if (flags.usesBook()) {
    setKnowledgeOf(job, flags.engine);
  } else {
    setWeightsOf(job, flags.engine.weightsFile);
  }
  return job;
}

// Plays the games from 1 to `games` that are wanted, and hands them over in order. After a stop,
// those that were handed over have no gap among them.
void playGames(const GameRecipe& recipe, const EngineOptions& options, int games,
               const std::function<bool(int)>& wanted,
               const std::function<void(int, const Game&)>& take, const std::stop_token& stop) {
  std::int64_t last = 0;
  const auto next = [&]() -> std::optional<int> {
    while (++last <= games) {
      if (wanted(static_cast<int>(last))) return static_cast<int>(last);
    }
    return std::nullopt;
  };
  bool cutShort = false;
  mapInOrder(
      options.threads, stop, next, [&](int /*thread*/) { return GameMaker(recipe, options); },
      [](GameMaker& maker, int number, const std::stop_token& stopped) {
        return std::pair(number, maker.play(number, stopped));
      },
      [&](const std::pair<int, std::optional<Game>>& played) {
        cutShort = cutShort || !played.second;
        if (!cutShort) take(played.first, *played.second);
      });
}

void playShard(const GenerateFlags& flags, const GameRecipe& recipe, int games) {
  const EngineOptions options = flags.engine.engineOptions();
  const std::unique_ptr<ShardWriter> writer = flags.shard.open(generationJob(flags, games));
  const Interrupt interrupt;
  playGames(
      recipe, options, games, [&](int number) { return writer->wants(number); },
      [&](int number, const Game& game) {
        writer->add({number, std::string(trimmed(writeGame(game, GameFormat::Json)))});
      },
      interrupt.token());
  interrupt.endProcessIfRequested();
  finishShard(*writer);
}

void playAndPrint(const GenerateFlags& flags, const GameRecipe& recipe, int games) {
  const EngineOptions options = flags.engine.engineOptions();
  if (!flags.engine.seed) {
    fmt::print(stderr, "kaeshi: --seed {} repeats these games\n", recipe.seed);
  }
  GameStreamWriter writer(flags.gameFormat(), printGames);
  // On a terminal the games themselves show the progress.
  const bool showsProgress = !isTerminal(stdout);
  StatusLine status;
  const Interrupt interrupt;
  playGames(
      recipe, options, games, [](int /*number*/) { return true; },
      [&](int number, const Game& game) {
        if (const std::optional<Message> refusal = writer.write(game)) throw Error(*refusal);
        flushStandardOutput();
        if (showsProgress) status.show(fmt::format("game {} of {}", number, games));
      },
      interrupt.token());
  status.clear();
  writer.finish();
  interrupt.endProcessIfRequested();
}

ExitStatus runGenerate(const GenerateFlags& flags) {
  if (!flags.shard.shard && refusesBinaryOnTerminal(flags.gameFormat())) {
    return ExitStatus::WrongUsage;
  }
  GameRecipe recipe = flags.recipe;
  recipe.seed = flags.engine.seedOrRandom();
  if (flags.usesBook()) recipe.book = sparringBook(sparringPlay(flags.engine.book()));
  ExitStatus status = ExitStatus::Done;
  if (flags.openings) {
    Input input(*flags.openings, flags.encoding);
    recipe.starts = readStarts(input, flags.gameFormat());
    status = input.status();
  }
  const int starts = std::max(static_cast<int>(recipe.starts.size()), 1);
  const int games = flags.games.value_or(starts);
  if (recipe.temperature == 0 && recipe.plies == 0 && games > starts) {
    fmt::print(stderr,
               "kaeshi: warning: with --temperature 0, games from one start are all the same; "
               "--plies varies the starts\n");
  }
  if (flags.shard.shard) {
    playShard(flags, recipe, games);
    return ExitStatus::Done;
  }
  playAndPrint(flags, recipe, games);
  return status;
}

void addPlayerFlags(Command& command, GameRecipe& recipe) {
  const Option level = command.option("--level", recipe.level, "The level that plays both sides")
                           .valueName("L")
                           .range(1, kTopLevel)
                           .showDefault();
  const Option depth = command.option("--depth", recipe.depth, "Play by a search this deep instead")
                           .valueName("D")
                           .range(1, kSquares)
                           .excludes(level);
  command
      .option("--temperature", recipe.temperature,
              "With --depth, a move this much worse is e times less likely")
      .valueName("DISCS")
      .range(0, 1000)
      .showDefault()
      .needs(depth);
}

}  // namespace

void addGenerateCommand(Command& root) {
  auto flags = std::make_shared<GenerateFlags>();
  Command command = root.subcommand("generate", "Play varied games against itself");
  command.option("--games", flags->games, "Games to play (default: 1, or one for each opening)")
      .valueName("N")
      .range(1, 1e9);
  addPlayerFlags(command, flags->recipe);
  const Option openings =
      command.option("--openings", flags->openings, "Play on from these games or boards, in turn")
          .valueName("INPUT");
  addEncodingOption(command, flags->encoding);
  command.option("--plies", flags->recipe.plies, "Open with N random moves that leave a level game")
      .valueName("N")
      .range(0, kMaxStartPlies)
      .excludes(openings);
  const Option to = command.option("--to", flags->format, "The format to write")
                        .oneOf(gameFormatNames())
                        .showDefault();
  command.flag("--json", flags->json, "The same as --to json").excludes(to);
  const Option seed = flags->engine.addTo(command);
  flags->shard.addTo(command).needs(seed);
  command.footer("Example:\n  kaeshi generate --games 1000 --level 4 --seed 1 > games.txt");
  command.action([flags] { return runGenerate(*flags); });
}

}  // namespace kaeshi::impl
