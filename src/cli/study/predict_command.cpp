#include <fmt/core.h>

#include <nlohmann/json.hpp>

#include "base/error.hpp"
#include "base/parallel.hpp"
#include "cli/commands.hpp"
#include "cli/common/engine_flags.hpp"
#include "cli/common/input.hpp"
#include "cli/common/search_output.hpp"
#include "cli/study/play_dialogue.hpp"
#include "human/difficulty.hpp"
#include "human/human_model.hpp"
#include "human/levels.hpp"
#include "study/result_json.hpp"
#include "system/files.hpp"
#include "system/output_file.hpp"

namespace kaeshi::impl {
namespace {

struct PredictFlags {
  std::string input;
  std::string encoding;
  int level = kTournamentLevel;
  int depth = kOutlookDepth;
  bool practicalTry = false;
  std::optional<std::string> modelFile;
  bool json = false;
  EngineFlags engine;
};

struct PredictionTools {
  Predictor predictor;
  Engine engine;
};

struct Prediction : HumanOutlook {
  Board board;
  std::optional<PracticalTry> practicalTry{};
};

Prediction predictionFor(const Board& board, const PredictFlags& flags, PredictionTools& tools) {
  const int discsLost = describeLevel(flags.level).discsLostPerGame;
  Prediction prediction{
      outlookOf(tools.predictor, tools.engine, board.position, discsLost, flags.depth), board};
  if (flags.practicalTry) {
    prediction.practicalTry = bestPracticalTry(tools.predictor, tools.engine, board.position,
                                               discsLost, outlookLimits(flags.depth));
  }
  return prediction;
}

std::string predictionJson(const Prediction& prediction, const PredictFlags& flags) {
  auto moves = nlohmann::ordered_json::array();
  for (const auto& [move, chance] : prediction.chances) {
    const Line& line = prediction.lineOf(move);
    moves.push_back({{"move", moveName(move)},
                     {"chance", chance},
                     {"score", discsJson(line.score, 2)},
                     {"exact", line.exact()}});
  }
  nlohmann::ordered_json json{{"board", toString(prediction.board)},
                              {"level", flags.level},
                              {"moves", moves},
                              {"expected_loss", discsJson(prediction.difficulty.expectedLoss, 2)},
                              {"find_chance", prediction.difficulty.findChance}};
  if (flags.practicalTry) json["practical_try"] = nullptr;
  if (const auto& found = prediction.practicalTry) {
    json["practical_try"] = {{"move", moveName(found->move)},
                             {"score", discsJson(prediction.lineOf(found->move).score, 2)},
                             {"rescue_chance", found->rescueChance}};
  }
  return json.dump();
}

std::string predictionText(const Prediction& prediction, const PredictFlags& flags) {
  std::string text = toString(prediction.board) + "\n";
  if (prediction.chances.empty()) return text + "The game is over.\n";
  text += "Move  Chance   Score\n";
  for (const auto& [move, chance] : prediction.chances) {
    text += fmt::format("{:<4}  {:5.1f}%  {:>6}\n", moveName(move), 100 * chance,
                        shownScore(prediction.lineOf(move)));
  }
  text += fmt::format(
      "A player of level {} ({}) finds a good move here {:.0f}% of the time,\n"
      "and loses {:.1f} discs on average.\n",
      flags.level, describeLevel(flags.level).name, 100 * prediction.difficulty.findChance,
      prediction.difficulty.expectedLoss);
  if (const auto& found = prediction.practicalTry) {
    text += fmt::format("Best practical try: {}. The reply lets the win go {:.0f}% of the time.\n",
                        moveName(found->move), 100 * found->rescueChance);
  } else if (flags.practicalTry) {
    text += "No practical try: the position is not lost, or no move sets a trap.\n";
  }
  return text;
}

HumanModel readHumanModel(const std::string& file) {
  refuseInputAsStandardOutput(file);
  // Checked first, so that a wrong file of any size is refused quickly.
  constexpr std::uintmax_t kMostBytes = 16 << 20;
  if (std::filesystem::is_regular_file(file) && std::filesystem::file_size(file) > kMostBytes) {
    throw Error(file + ": not a Kaeshi model of human play");
  }
  return HumanModel::fromBytes(readFile(file), file);
}

ExitStatus runPredict(const PredictFlags& flags) {
  Input input(flags.input, flags.encoding);
  std::optional<HumanModel> model;
  if (flags.modelFile) model = readHumanModel(*flags.modelFile);
  EngineOptions options = flags.engine.engineOptions();
  const int threads = std::exchange(options.threads, 1);
  mapInOrder(
      threads, {}, [&] { return input.next(); },
      [&](int /*thread*/) {
        return PredictionTools{Predictor(options, model ? &*model : nullptr), Engine(options)};
      },
      [&](PredictionTools& tools, const Record& record, const std::stop_token& /*failed*/) {
        const Prediction prediction = predictionFor(record.game.lastBoard(), flags, tools);
        return flags.json ? predictionJson(prediction, flags) : predictionText(prediction, flags);
      },
      printResultLine);
  return input.status();
}

}  // namespace

void addPredictCommand(Command& root) {
  auto flags = std::make_shared<PredictFlags>();
  // Each thread has a table, and clears it for each position.
  flags->engine.hashMegabytes = 2;
  Command command = root.subcommand("predict", "Give the chance that a person plays each move");
  command.option("INPUT", flags->input, kInputHelp).required();
  addEncodingOption(command, flags->encoding);
  command.option("--level", flags->level, "The person's strength")
      .valueName("N")
      .range(1, kTopLevel)
      .showDefault();
  command.option("--depth", flags->depth, "Plies to look ahead for the scores and losses")
      .valueName("D")
      .range(1, kSquares)
      .showDefault();
  command.flag("--practical-try", flags->practicalTry,
               "In a lost position, find the move that a person is likeliest to answer wrongly");
  command.option("--model", flags->modelFile, "Use this model, not the built-in one")
      .valueName("FILE");
  command.flag("--json", flags->json, "Print one JSON object for each position");
  flags->engine.addSearchFlagsTo(command);
  command.footer(levelsText());
  command.action([flags] { return runPredict(*flags); });
}

}  // namespace kaeshi::impl
