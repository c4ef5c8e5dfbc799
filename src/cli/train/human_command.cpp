#include "cli/train/human_command.hpp"

#include <fmt/core.h>

#include "cli/common/input.hpp"
#include "formats/dates.hpp"
#include "runtime/native_engine.hpp"
#include "study/dealt.hpp"
#include "system/machine.hpp"
#include "system/output_file.hpp"
#include "train/human_fit.hpp"

namespace kaeshi::impl {
namespace {

struct TrainHumanFlags {
  std::string folder;
  std::vector<std::string> inputs;
  std::string encoding;
  std::string out;
  int threads = availableCores();
  HumanFitOptions fit;
};

// WTHOR gives a program's author in brackets after its name.
bool isProgram(const Player& player) { return player.name.find('(') != std::string::npos; }

PeoplesGame peoplesGameOf(const Game& game) {
  const GameInfo& info = game.info;
  PeoplesGame people{{info.black.name, info.white.name}, yearOfDate(info.date)};
  const int dealt = dealtMovesOf(game).count;
  Board board = game.start();
  for (const NodeId id : game.mainLine()) {
    const GameNode& node = game.node(id);
    if (count(legalMoves(board.position)) > 1 && game.moveNumber(id) > dealt) {
      people.choices.push_back({board.position, node.move, static_cast<int>(board.toMove)});
    }
    board = node.board;
  }
  return people;
}

ExitStatus runTrainHuman(const TrainHumanFlags& flags) {
  const OutputFile out(flags.out, Content::HumanModel, flags.inputs);
  ExitStatus status = ExitStatus::Done;
  std::vector<PeoplesGame> games;
  std::int64_t ofPrograms = 0;
  for (const std::string& name : flags.inputs) {
    Input input(name, flags.encoding);
    while (const std::optional<Record> record = input.next()) {
      const GameInfo& info = record->game.info;
      if (info.level || isProgram(info.black) || isProgram(info.white)) {
        ++ofPrograms;
      } else {
        games.push_back(peoplesGameOf(record->game));
      }
    }
    status = std::max(status, input.status());
  }
  const auto log = [](const std::string& line) { fmt::print(stderr, "{}\n", line); };
  if (ofPrograms > 0) {
    log(fmt::format("games left out for a Kaeshi level or a bracket in a name: {}", ofPrograms));
  }
  HumanFitOptions options = flags.fit;
  options.engine = nativeOptions({.threads = flags.threads});
  options.folder = flags.folder;
  out.replace(fitHumanModel(std::move(games), options, log).fileContent());
  return status;
}

}  // namespace

void addTrainHumanCommand(Command& train) {
  auto flags = std::make_shared<TrainHumanFlags>();
  Command step = train.subcommand("human", "Fit the model of human play to people's games");
  step.option("FOLDER", flags->folder, "The folder that keeps the games' scores").required();
  step.option("FILES", flags->inputs, "The games, with their players' names and years").required();
  addEncodingOption(step, flags->encoding);
  step.option("--out", flags->out, "The model file to write").valueName("FILE").required();
  step.option("--since", flags->fit.firstYear, "Learn only the openings of games before this year")
      .valueName("YEAR")
      .range(0, 9999);
  step.option("--epochs", flags->fit.epochs, "Passes over the games")
      .valueName("N")
      .range(1, 1000)
      .showDefault();
  step.option("--threads", flags->threads, "Threads for scoring the games")
      .valueName("N")
      .range(1, kMaxThreads);
  step.option("--seed", flags->fit.seed, "Another seed gives another fit")
      .valueName("N")
      .showDefault();
  step.action([flags] { return runTrainHuman(*flags); });
}

}  // namespace kaeshi::impl
