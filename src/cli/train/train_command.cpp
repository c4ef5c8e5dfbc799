#include <fmt/core.h>

#include <cstdio>

#include "base/error.hpp"
#include "cli/commands.hpp"
#include "cli/common/sharding.hpp"
#include "cli/train/human_command.hpp"
#include "runtime/native_engine.hpp"
#include "search/draft.hpp"
#include "system/output_file.hpp"
#include "train/bootstrap.hpp"
#include "train/generations.hpp"

namespace kaeshi::impl {
namespace {

constexpr int kMostTrainingCount = 1000000;

struct TrainFlags {
  std::string data;
  std::string out;
  std::optional<std::string> weights;
  bool fromZero = false;
  std::uint64_t seed = 0;
  ShardFlags shard;
  StreamOptions stream;
  TrainingOptions training{.threads = availableCores()};

  [[nodiscard]] Parameters startingParameters() const {
    if (fromZero) return {};
    return weights ? loadParameters(*weights) : builtInParameters();
  }

  [[nodiscard]] TrainingOptions options() const {
    TrainingOptions all = training;
    all.selfPlay.seed = all.fit.seed = all.calibrate.seed = seed;
    all.fit.threads = all.calibrate.threads = all.threads;
    return all;
  }

  [[nodiscard]] OutputFile weightsOutput(const std::filesystem::path& file) const {
    return {file, Content::Weights, {weights.value_or("")}};
  }
};

void logTraining(const std::string& line) { fmt::print(stderr, "{}\n", line); }

Command addStep(Command& train, TrainFlags& flags, const std::string& name,
                const std::string& description) {
  Command step = train.subcommand(name, description);
  const Option weights =
      step.option("--weights", flags.weights, "Start from these weights, not the built-in ones")
          .valueName("FILE");
  step.flag("--from-zero", flags.fromZero, "Start from no knowledge at all").excludes(weights);
  step.option("--threads", flags.training.threads, "Threads to use")
      .valueName("N")
      .range(1, kMaxThreads);
  step.option("--seed", flags.seed, "Another seed gives other random choices")
      .valueName("N")
      .showDefault();
  return step;
}

Command addStepWithData(Command& train, TrainFlags& flags, const std::string& name,
                        const std::string& description) {
  Command step = addStep(train, flags, name, description);
  step.option("FOLDER", flags.data, "The folder of the training data").required();
  return step;
}

void addCount(Command& step, const std::string& name, int& value, int least, int most,
              const std::string& help) {
  step.option(name, value, help).valueName("N").range(least, most).showDefault();
}

void addSelfPlayFlags(Command& step, SelfPlayOptions& options, const std::string& batchesHelp) {
  addCount(step, "--batches", options.batches, 1, kMostTrainingCount, batchesHelp);
  addCount(step, "--games", options.gamesPerBatch, 1, UINT16_MAX, "Games in a batch");
  addCount(step, "--depth", options.depth, 1, Draft::kMaxDepth, "Search depth");
  addCount(step, "--solve-empties", options.solveEmpties, 0, 30, "Solve from this many empties");
}

void addRateFlag(Command& step, double& rate) {
  step.option("--rate", rate, "Scales the learning rate").range(0, 2).showDefault();
}

void addFitFlags(Command& step, FitOptions& options, const std::string& newestDefault) {
  step.option("--newest", options.newestBatches,
              "Fit to this many of the newest batches (default: " + newestDefault + ")")
      .valueName("N")
      .range(1, kMostTrainingCount);
  addCount(step, "--epochs", options.epochs, 1, 1000, "Passes over the data");
  addRateFlag(step, options.rate);
}

void addCalibrateFlags(Command& step, CalibrateOptions& options) {
  addCount(step, "--round-to", options.embeddingStep, 1, 8,
           "Round the embedding to multiples of this, for a smaller download");
  addCount(step, "--policy-batches", options.policyBatches, 0, kMostTrainingCount,
           "Newest batches to fit the policy to; 0 keeps the policy");
  addCount(step, "--positions", options.positions, 0, kMostTrainingCount,
           "Positions to search for the cut margins; 0 keeps the margins");
  addCount(step, "--proofs", options.proofs, 0, kMostTrainingCount,
           "Endgames to solve for the move ordering; 0 keeps the ordering");
}

void addOutFlag(Command& step, TrainFlags& flags) {
  step.option("--out", flags.out, "The weights file to write").valueName("FILE").required();
}

// The batches are files of their own, so the shard's file only keeps out other jobs.
std::unique_ptr<ShardWriter> openSelfPlayShard(const TrainFlags& flags) {
  if (!flags.shard.shard) return nullptr;
  const SelfPlayOptions& play = flags.training.selfPlay;
  Job job{.command = kSelfPlayJob, .noun = "batch", .items = play.batches};
  job.set("--games", play.gamesPerBatch);
  job.set("--depth", play.depth);
  job.set("--solve-empties", play.solveEmpties);
  job.set("--seed", flags.seed);
  setWeightsOf(job, flags.weights);
  auto writer = ShardFlags{flags.shard.shard, flags.data}.open(job);
  const auto kept = std::ranges::count_if(Dataset(flags.data).batches(),
                                          [&](int batch) { return writer->wants(batch + 1); });
  if (kept > 0 && !writer->resumed()) {
    logTraining("kaeshi: keeping " + countedItems(job, kept) + " from before this job");
  }
  return writer;
}

ExitStatus runSelfPlay(const TrainFlags& flags) {
  if (flags.fromZero && flags.shard.shard) {
    logTraining("kaeshi: --from-zero excludes --shard: each batch learns from those before it");
    return ExitStatus::WrongUsage;
  }
  TrainingOptions options = flags.options();
  const std::unique_ptr<ShardWriter> shard = openSelfPlayShard(flags);
  Dataset(flags.data).checkRoomFor(options.selfPlay.batches);
  if (shard) options.selfPlay.wanted = [&](int batch) { return shard->wants(batch + 1); };
  if (flags.fromZero) {
    bootstrap(Dataset(flags.data), options.selfPlay, logTraining);
  } else {
    selfPlay(Dataset(flags.data), options.selfPlay,
             selfPlayEngine(flags.startingParameters(), options.threads), logTraining);
  }
  return ExitStatus::Done;
}

ExitStatus runFit(const TrainFlags& flags) {
  Parameters parameters = flags.startingParameters();
  fitInto(flags.weightsOutput(flags.out), parameters, Dataset(flags.data), flags.options().fit,
          logTraining);
  return ExitStatus::Done;
}

ExitStatus runStream(const TrainFlags& flags) {
  StreamOptions options = flags.stream;
  options.threads = flags.training.threads;
  options.seed = flags.seed;
  Parameters parameters = flags.startingParameters();
  streamInto(flags.weightsOutput(flags.out), parameters, options, logTraining);
  return ExitStatus::Done;
}

ExitStatus runCalibrate(const TrainFlags& flags) {
  const OutputFile out = flags.weightsOutput(flags.out);
  Parameters parameters = flags.startingParameters();
  calibrate(parameters, Dataset(flags.data), flags.options().calibrate, logTraining);
  out.replace(parameters.fileContent());
  return ExitStatus::Done;
}

ExitStatus runTrainingLoop(const TrainFlags& flags) {
  std::optional<Parameters> start;
  if (!flags.fromZero) start = flags.startingParameters();
  const Dataset data(flags.data);
  makeFolder(data.folder());
  const OutputFile out = flags.weightsOutput(data.folder() / "final.weights");
  out.replace(trainGenerations(data, std::move(start), flags.options(), logTraining).fileContent());
  fmt::print("{}\n", out.path().string());
  return ExitStatus::Done;
}

}  // namespace

void addTrainCommand(Command& root) {
  auto flags = std::make_shared<TrainFlags>();
  TrainingOptions& options = flags->training;
  Command train = root.subcommand("train", "Make weights by self-play, or the model of human play");
  train.footer("A step that was killed carries on when it is run again with the same flags.");

  Command play = addStepWithData(train, *flags, "selfplay", "Play games and label their positions");
  addSelfPlayFlags(play, options.selfPlay, "Batches that the folder is to hold");
  flags->shard.addShardTo(play);
  play.action([flags] { return runSelfPlay(*flags); });

  Command fit = addStepWithData(train, *flags, "fit", "Fit the network to the data");
  addOutFlag(fit, *flags);
  addFitFlags(fit, options.fit, "all");
  fit.action([flags] { return runFit(*flags); });

  Command stream =
      addStep(train, *flags, "stream", "Learn from quick games as they are played, and keep none");
  addOutFlag(stream, *flags);
  addCount(stream, "--stages", flags->stream.stages, 1, kMostTrainingCount,
           "Stages, each followed by a checkpoint");
  addCount(stream, "--games", flags->stream.gamesPerStage, 1, kMostTrainingCount,
           "Games in a stage");
  addRateFlag(stream, flags->stream.rate);
  stream.action([flags] { return runStream(*flags); });

  Command tune = addStepWithData(train, *flags, "calibrate",
                                 "Fit the policy, the cut margins and the solver's move ordering");
  addOutFlag(tune, *flags);
  addCalibrateFlags(tune, options.calibrate);
  tune.action([flags] { return runCalibrate(*flags); });

  Command loop = addStepWithData(train, *flags, "loop",
                                 "Play and fit for some generations, and then calibrate");
  addCount(loop, "--generations", options.generations, 1, 1000, "Rounds of playing and fitting");
  addSelfPlayFlags(loop, options.selfPlay, "Batches to play in each generation");
  addFitFlags(loop, options.fit, "one generation's");
  addCalibrateFlags(loop, options.calibrate);
  loop.action([flags] { return runTrainingLoop(*flags); });

  addTrainHumanCommand(train);
}

}  // namespace kaeshi::impl
