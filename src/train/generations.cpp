#include "train/generations.hpp"

#include <fmt/core.h>

#include "runtime/native_engine.hpp"
#include "train/bootstrap.hpp"

namespace kaeshi::impl {
namespace {

std::filesystem::path checkpointOf(const OutputFile& out,
                                   const std::filesystem::path& spareFolder) {
  // Nothing can be kept beside /dev/stdout.
  if (out.isStream()) return spareFolder / "stream.checkpoint";
  return out.path().string() + ".checkpoint";
}

}  // namespace

EngineOptions selfPlayEngine(const Parameters& parameters, int threads) {
  return nativeOptions(
      {.threads = threads, .hashMegabytes = 2, .weights = nativeWeights(parameters)});
}

void fitInto(const OutputFile& out, Parameters& parameters, const Dataset& data,
             const FitOptions& options, const TrainingLog& log) {
  const OutputFile checkpoint(checkpointOf(out, data.folder()), Content::Checkpoint);
  fitNetwork(parameters, data, options, checkpoint.path(), log);
  out.replace(parameters.fileContent());
  std::filesystem::remove(checkpoint.path());
}

void streamInto(const OutputFile& out, Parameters& parameters, const StreamOptions& options,
                const TrainingLog& log) {
  const OutputFile checkpoint(checkpointOf(out, "."), Content::Checkpoint);
  learnFromStream(parameters, options, checkpoint.path(), log);
  out.replace(parameters.fileContent());
  std::filesystem::remove(checkpoint.path());
}

Parameters trainGenerations(const Dataset& data, std::optional<Parameters> start,
                            const TrainingOptions& options, const TrainingLog& log) {
  const bool fromZero = !start;
  Parameters parameters = fromZero ? Parameters() : std::move(*start);
  for (int generation = 1; generation <= options.generations; ++generation) {
    const auto out = data.folder() / fmt::format("generation-{}.weights", generation);
    if (std::filesystem::exists(out)) {
      log(fmt::format("keeping {} from an earlier run", out.string()));
      parameters = loadParameters(out);
      continue;
    }
    log(fmt::format("generation {} of {}", generation, options.generations));
    SelfPlayOptions play = options.selfPlay;
    play.batches *= generation;
    if (fromZero && generation == 1) {
      bootstrap(data, play, log);
    } else {
      selfPlay(data, play, selfPlayEngine(parameters, options.threads), log);
    }
    FitOptions fit = options.fit;
    fit.newestBatches = fit.newestBatches.value_or(options.selfPlay.batches);
    fit.seed += generation;
    fitInto(OutputFile(out, Content::Weights), parameters, data, fit, log);
  }
  calibrate(parameters, data, options.calibrate, log);
  return parameters;
}

}  // namespace kaeshi::impl
