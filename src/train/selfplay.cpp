#include "train/selfplay.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <cmath>
#include <mutex>

#include "train/parallel.hpp"

namespace kaeshi::impl {
namespace {

// How much of a label comes from the next position's label, and not from its own search.
constexpr double kCarriedShare = 0.8;

struct Step {
  Position position;
  Line best;
  bool followed;  // the best move was played
  bool sameMoverNext;
};

// A side that leads errs more often, which keeps most games close, as those that matter are.
double chanceOfRandomMove(double score, bool keptClose) {
  constexpr double kClearLead = 5;
  if (!keptClose) return 0.1;
  return score > kClearLead ? 0.35 : 0.04;
}

Position variedStart(Random& random) {
  const bool late = randomBelow(random, 5) == 0;
  const int plies = late ? 12 + randomBelow(random, 28) : 1 + randomBelow(random, 12);
  return randomPosition(random, Position::start().emptyCount() - plies);
}

}  // namespace

void playLabelledGame(Position position, const Adviser& advise, Random& random, int game,
                      std::vector<Sample>& samples) {
  const bool keptClose = randomBelow(random, 3) != 0;
  // Search seldom evaluates the very last positions, so few games go on to record them.
  const int lastEmpties = randomBelow(random, 8) == 0 ? 1 : 9;
  std::vector<Step> steps;
  if (mustPass(position)) position = position.passed();
  while (legalMoves(position) != 0 && position.emptyCount() >= lastEmpties) {
    const Line best = advise(position);
    const bool errs = randomFraction(random) < chanceOfRandomMove(best.score, keptClose);
    const Square move = errs ? randomSquare(random, legalMoves(position)) : best.move;
    const Position next = play(position, move);
    steps.push_back({position, best, move == best.move, mustPass(next)});
    position = steps.back().sameMoverNext ? next.passed() : next;
  }
  std::optional<double> nextLabel;
  if (isGameOver(position)) nextLabel = position.finalScore();
  std::ranges::reverse(steps);
  for (const Step& step : steps) {
    double label = step.best.score;
    if (nextLabel && step.followed && !step.best.exact()) {
      label += kCarriedShare * ((step.sameMoverNext ? *nextLabel : -*nextLabel) - label);
    }
    samples.push_back({step.position.player, step.position.opponent,
                       static_cast<std::int16_t>(std::lround(label * Scaled::kPerDisc)),
                       static_cast<std::uint16_t>(game)});
    nextLabel = label;
  }
}

std::vector<Sample> playBatch(const Adviser& advise, Random& random, int games) {
  std::vector<Sample> samples;
  for (int game = 0; game < games; ++game) {
    playLabelledGame(variedStart(random), advise, random, game, samples);
  }
  return samples;
}

void selfPlay(const Dataset& data, const SelfPlayOptions& options, const EngineOptions& engine,
              const TrainingLog& log) {
  const std::vector<int> present = data.batches();
  std::vector<int> missing;
  for (int batch = 0; batch < options.batches; ++batch) {
    if (options.wanted(batch) && !std::ranges::binary_search(present, batch))
      missing.push_back(batch);
  }
  const auto limitsFor = [&](Position position) {
    // Search seldom rests on the evaluation of an opening position, so those get less work.
    constexpr int kOpeningEmpties = 42;
    const bool opening = position.emptyCount() >= kOpeningEmpties;
    // If solving always began with the same side, the other would always make the last mistake,
    // and every label would count it against that side.
    const int later = static_cast<int>(position.hash() >> 63);
    return Limits{.depth = opening ? std::min(options.depth, 2) : options.depth,
                  .solveEmpties = options.solveEmpties - later};
  };
  std::mutex logMutex;
  forEachWithEngine(engine, missing.size(), [&](Engine& player, std::size_t index) {
    const int batch = missing[index];
    Random random = randomFor(options.seed, batch);
    player.clear();
    double seconds = 0;
    const auto advise = [&](Position position) {
      Result result = player.search(position, limitsFor(position));
      seconds += result.seconds;
      return std::move(result.lines.front());
    };
    const std::vector<Sample> samples = playBatch(advise, random, options.gamesPerBatch);
    data.write(batch, samples);
    const std::scoped_lock lock(logMutex);
    log(fmt::format("self-play: batch {} of {}, {} positions in {:.1f} s", batch + 1,
                    options.batches, samples.size(), seconds));
  });
}

}  // namespace kaeshi::impl
