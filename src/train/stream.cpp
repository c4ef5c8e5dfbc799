#include "train/stream.hpp"

#include <fmt/core.h>

#include "base/parallel.hpp"
#include "base/sealed_file.hpp"
#include "train/generations.hpp"
#include "train/labelled_games.hpp"
#include "train/optimiser.hpp"

namespace kaeshi::impl {
namespace {

// Deeper games are worth keeping and fitting more than once.
constexpr int kStreamDepth = 1;
constexpr int kStreamSolveEmpties = 9;
// A round's games are all played by one network, and then shuffled together.
constexpr int kGamesPerRound = 1 << 15;
constexpr int kGamesPerJob = 256;

int partsOf(int whole, int mostPerPart) { return (whole + mostPerPart - 1) / mostPerPart; }

// Learning a round is about a quarter of the work.
int fittingThreads(const StreamOptions& options) { return partsOf(options.threads, 4); }

// Plays a round on the other threads, and on the first fitting thread once it has done `meanwhile`.
std::vector<Sample> playRound(const Parameters& parameters, const StreamOptions& options,
                              std::uint64_t round, int games,
                              const std::function<void()>& meanwhile) {
  const EngineOptions engine = selfPlayEngine(parameters, 1);
  std::vector<std::vector<Sample>> parts(partsOf(games, kGamesPerJob));
  forEachIndex(
      options.threads - fittingThreads(options) + 1, parts.size() + 1,
      [&](int /*thread*/) { return NetworkAdviser(engine, kStreamDepth, kStreamSolveEmpties); },
      [&](NetworkAdviser& adviser, std::size_t job) {
        if (job == 0) return meanwhile();
        const int before = static_cast<int>(job - 1) * kGamesPerJob;
        Random random = randomFor(options.seed, (round + 1) << 32 | job);
        adviser.clear();
        parts[job - 1] =
            playBatch(std::ref(adviser), random, std::min(kGamesPerJob, games - before));
      });
  std::vector<Sample> samples;
  for (const auto& part : parts) samples.insert(samples.end(), part.begin(), part.end());
  return samples;
}

}  // namespace

void learnFromStream(Parameters& parameters, const StreamOptions& options,
                     const std::filesystem::path& checkpoint, const TrainingLog& log) {
  const int rounds = partsOf(options.gamesPerStage, kGamesPerRound);
  const int games = partsOf(options.gamesPerStage, rounds);
  const std::string job = fmt::format("{} stages of {} games, rate {}, seed {}, from {}\n",
                                      options.stages, options.gamesPerStage, options.rate,
                                      options.seed, parameters.identity().substr(0, kSealBytes));

  // However long the stream, the network remembers about this much of it.
  constexpr std::size_t kRememberedSamples = 400'000'000;
  Optimiser optimiser(parameters, options.seed, playRound(parameters, options, 0, games, [] {}),
                      kRememberedSamples);
  const auto rateAt = [&](int round) {
    const double along = static_cast<double>(round) / rounds / options.stages;
    return static_cast<float>(options.rate * (1 - along));
  };
  const auto learn = [&](std::vector<Sample>& samples, int round) {
    Random order = randomFor(~options.seed, round);
    shuffle(samples, order);
    optimiser.learn(samples, rateAt(round), rateAt(round + 1), fittingThreads(options));
  };

  auto stage = static_cast<int>(optimiser.loadCheckpoint(checkpoint, job, log));
  optimiser.quantiseInto(parameters);
  while (stage < options.stages) {
    std::vector<Sample> played;
    std::size_t positions = 0;
    const int end = (stage + 1) * rounds;
    for (int round = stage * rounds; round < end; ++round) {
      played = playRound(parameters, options, round + 1, games, [&] { learn(played, round - 1); });
      positions += played.size();
      optimiser.quantiseInto(parameters);
    }
    constexpr std::size_t kMostChecked = 200'000;
    const std::string errors =
        errorsByPhase(parameters, std::span(played).first(std::min(played.size(), kMostChecked)));
    learn(played, end - 1);
    optimiser.saveCheckpoint(checkpoint, job, ++stage);
    optimiser.quantiseInto(parameters);
    log(fmt::format("stream: stage {} of {}, {} positions; error in discs by empties:{}", stage,
                    options.stages, positions, errors));
  }
}

}  // namespace kaeshi::impl
