#include <fmt/core.h>

#include "base/text.hpp"
#include "cli/commands.hpp"
#include "cli/common/engine_flags.hpp"
#include "cli/common/game_file.hpp"
#include "cli/common/input.hpp"
#include "cli/match/match_report.hpp"
#include "cli/match/match_shards.hpp"
#include "formats/writer.hpp"
#include "search/balanced_start.hpp"
#include "system/interrupt.hpp"

namespace kaeshi::impl {
namespace {

constexpr int kUsualMatchGames = 100;
constexpr int kMostMatchGames = 1'000'000;
constexpr double kLeastMatchSeconds = 0.001;
constexpr double kMostMatchSeconds = 1e6;

struct MatchEngineFlags {
  std::string command;
  std::optional<std::string> name;
  std::optional<std::string> protocol;
  std::string directory;
  std::optional<int> depth;
  std::optional<double> gameSeconds;

  // Returns all that it adds, the command first.
  std::vector<Option> addTo(Command& match, const std::string& n) {
    const std::string whose = "Engine " + n + "'s ";
    return {
        match.option("ENGINE" + n, command, whose + "command line, in quotes"),
        match.option("--name" + n, name, whose + "name (default: its program's)").valueName("NAME"),
        match
            .option("--protocol" + n, protocol,
                    whose + "protocol (default: gtp if its command says so)")
            .oneOf({"nboard", "gtp"}),
        match.option("--dir" + n, directory, whose + "working directory").valueName("DIR"),
        match.option("--depth" + n, depth, whose + "depth, sent as NBoard's 'set depth'")
            .valueName("D")
            .range(1, kSquares),
        match.option("--game-time" + n, gameSeconds, whose + "own time for a game")
            .valueName("SECONDS")
            .range(kLeastMatchSeconds, kMostMatchSeconds)};
  }
};

struct MatchFlags {
  std::array<MatchEngineFlags, 2> engines;
  bool ladder = false;
  std::optional<int> games;
  int concurrency = 1;
  std::optional<double> gameSeconds;
  double increment = 0;
  double grace = 0;
  double timeout = EngineSpec{}.timeoutSeconds;
  std::optional<std::string> openings;
  std::string encoding;
  int plies = 8;
  // Only the seed and the weights, for the openings.
  EngineFlags judge;
  std::optional<std::string> sprt;
  std::optional<std::string> save;
  bool json = false;
  ShardFlags shard;
};

EngineSpec engineSpecOf(const MatchEngineFlags& own, const MatchFlags& flags) {
  EngineSpec spec{.arguments = splitCommandLine(own.command),
                  .directory = own.directory,
                  .depth = own.depth,
                  .timeoutSeconds = flags.timeout};
  spec.name =
      printable(own.name.value_or(std::filesystem::path(spec.arguments[0]).filename().string()));
  spec.protocol = guessProtocol(spec.arguments);
  if (own.protocol)
    spec.protocol = own.protocol == "gtp" ? EngineProtocol::Gtp : EngineProtocol::NBoard;
  if (const auto seconds = own.gameSeconds ? own.gameSeconds : flags.gameSeconds) {
    spec.clock = GameClock{*seconds, flags.increment, flags.grace};
  }
  checkEngineSpec(spec);
  return spec;
}

Sprt parseSprt(const std::string& text) {
  constexpr double kLargestElo = 1000;
  const std::vector<std::string_view> fields = splitAt(text, ',');
  if (fields.size() == 2) {
    const std::optional<double> elo0 = parseNumber(fields[0]);
    const std::optional<double> elo1 = parseNumber(fields[1]);
    if (elo0 && elo1 && -kLargestElo <= *elo0 && *elo0 < *elo1 && *elo1 <= kLargestElo) {
      return {*elo0, *elo1};
    }
  }
  throw Error(fmt::format("--sprt: '{}' is not two rising Elo values within {} of 0, such as 0,10",
                          printable(text), kLargestElo));
}

// Throws Error for wrong usage.
MatchSettings matchSettingsOf(const MatchFlags& flags) {
  if (!flags.ladder && flags.engines[1].command.empty()) throw Error("give ENGINE2, or --ladder");
  MatchSettings settings{
      .engines = {engineSpecOf(flags.engines[0], flags),
                  flags.ladder ? EngineSpec{.name = "the ladder"}
                               : engineSpecOf(flags.engines[1], flags)},
      .pairs = (flags.games.value_or(flags.sprt ? kMostMatchGames : kUsualMatchGames) + 1) / 2,
      .concurrency = flags.concurrency};
  auto& [first, second] = settings.engines;
  if (first.name == second.name) {
    first.name += "-1";
    second.name += "-2";
  }
  if (flags.increment + flags.grace > 0 && !first.clock && !second.clock) {
    throw Error("--increment and --grace need --game-time");
  }
  if (flags.sprt) settings.sprt = parseSprt(*flags.sprt);
  return settings;
}

std::vector<Game> readMatchOpenings(Input& input, const MatchSettings& settings) {
  std::vector<Game> games;
  while (std::optional<Record> record = input.next()) {
    if (const auto fault = faultOfOpening(record->game, settings.engines)) {
      input.report(*record, *fault);
    } else {
      games.push_back(std::move(record->game));
    }
  }
  return games;
}

GameFormat formatToAdd(const std::string& file) {
  const GameFormat format = gameFormatOfFile(file).value_or(GameFormat::Ggf);
  if (format == GameFormat::Wthor) throw Error(file + ": games cannot be added to a WTHOR file");
  return format;
}

void warnOfRepeatedOpenings(const MatchOpenings& openings, int games) {
  if (games <= 2 * openings.size()) return;
  fmt::print(stderr,
             "kaeshi: openings were repeated, so the interval may be too narrow "
             "(distinct openings: {})\n",
             openings.size());
}

Job matchOpeningsJob(const MatchFlags& flags) {
  Job job{.command = kMatchJob};
  if (flags.openings) {
    setInputOf(job, "--openings", *flags.openings);
  } else {
    job.set("--plies", flags.plies);
    setWeightsOf(job, flags.judge.weightsFile);
  }
  return job;
}

void playAndReportMatch(const MatchFlags& flags, const MatchSettings& settings,
                        MatchOpenings& openings, std::uint64_t seed) {
  if (flags.shard.shard) {
    const int last = playMatchShard(flags.shard, matchOpeningsJob(flags), settings, openings, seed);
    warnOfRepeatedOpenings(openings, last);
    return;
  }
  const GameFormat format = formatToAdd(flags.save.value_or(""));
  std::optional<AppendFile> saved;
  if (flags.save)
    saved.emplace(*flags.save, gameLinesKind(), InputNames{flags.openings.value_or("")});
  const MatchReport report(settings, seed, flags.json);
  const MatchListener listener{
      .onFinished =
          [&](const MatchGame& played) {
            if (saved) saved->append(writeGame(played.game, format));
          },
      .onCounted = [&](const MatchGame& played,
                       const MatchTally& tally) { report.printGame(played, tally); }};
  const Interrupt interrupt;
  const MatchTally tally = playMatch(settings, openings, listener, interrupt.token());
  report.printSummary(tally);
  warnOfRepeatedOpenings(openings, tally.games());
  interrupt.endProcessIfRequested();
}

ExitStatus runMatch(const MatchFlags& flags) {
  MatchSettings settings;
  try {
    settings = matchSettingsOf(flags);
  } catch (const Error& error) {
    fmt::print(stderr, "kaeshi: {}\n", error.what());
    return ExitStatus::WrongUsage;
  }
  const std::uint64_t seed = flags.judge.seedOrRandom();
  if (flags.ladder) settings.ladderSeed = seed;
  if (!flags.openings) {
    MatchOpenings openings(flags.plies, seed, flags.judge.engineOptions().weights);
    playAndReportMatch(flags, settings, openings, seed);
    return ExitStatus::Done;
  }
  Input input(*flags.openings, flags.encoding);
  MatchOpenings openings(readMatchOpenings(input, settings), seed);
  if (!flags.games) settings.pairs = std::min(settings.pairs, openings.size());
  playAndReportMatch(flags, settings, openings, seed);
  return flags.shard.shard ? ExitStatus::Done : input.status();
}

void addMatchClockFlags(Command& command, MatchFlags& flags) {
  command.option("--game-time", flags.gameSeconds, "Each engine's time for a game")
      .valueName("SECONDS")
      .range(kLeastMatchSeconds, kMostMatchSeconds);
  command.option("--increment", flags.increment, "Time added to a clock after each move")
      .valueName("SECONDS")
      .range(0, kMostMatchSeconds);
  command.option("--grace", flags.grace, "How far a clock may be overrun without a forfeit")
      .valueName("SECONDS")
      .range(0, kMostMatchSeconds);
  command.option("--timeout", flags.timeout, "The longest wait for an answer off the clock")
      .valueName("SECONDS")
      .range(kLeastMatchSeconds, kMostMatchSeconds)
      .showDefault();
}

void addMatchOpeningFlags(Command& command, MatchFlags& flags, Option shard) {
  const Option file =
      command.option("--openings", flags.openings, "Take the openings from these games or boards")
          .valueName("INPUT");
  addEncodingOption(command, flags.encoding);
  command.option("--plies", flags.plies, "Moves in each generated opening")
      .valueName("N")
      .range(0, kMaxStartPlies)
      .showDefault()
      .excludes(file);
  command
      .option("--weights", flags.judge.weightsFile, "Balance generated openings by these weights")
      .valueName("FILE")
      .excludes(file);
  shard.needs(
      command.option("--seed", flags.judge.seed, "Make the openings repeatable").valueName("N"));
}

}  // namespace

void addMatchCommand(Command& root) {
  auto flags = std::make_shared<MatchFlags>();
  Command command = root.subcommand("match", "Play two NBoard or GTP engines, or rate one");
  command
      .option("--games", flags->games,
              "Games, rounded up to whole pairs (default: 100, or until --sprt decides)")
      .valueName("N")
      .range(1, kMostMatchGames);
  command.option("--concurrency", flags->concurrency, "Games to play at once")
      .valueName("N")
      .range(1, kMaxThreads)
      .showDefault();
  const Option shard = flags->shard.addTo(command);
  const Option ladder =
      command.flag("--ladder", flags->ladder, "Rate engine 1 against the levels, with no engine 2")
          .excludes(shard);
  command.option("--sprt", flags->sprt, "Stop once engine 1's lead is shown to be ELO0 or ELO1")
      .valueName("ELO0,ELO1")
      .excludes(ladder)
      .excludes(shard);
  command.option("--save", flags->save, "Add each game to this file (GGF, or as its name says)")
      .valueName("FILE")
      .excludes(shard);
  command.flag("--json", flags->json, "Print JSON Lines");
  addMatchClockFlags(command, *flags);
  addMatchOpeningFlags(command, *flags, shard);
  flags->engines[0].addTo(command, "1").front().required();
  for (Option& option : flags->engines[1].addTo(command, "2")) option.excludes(ladder);
  command.footer(
      "Examples:\n  kaeshi match 'kaeshi nboard --threads 1' gtp-rhino --game-time 2\n"
      "  kaeshi match gtp-rhino --ladder");
  command.action([flags] { return runMatch(*flags); });
}

}  // namespace kaeshi::impl
