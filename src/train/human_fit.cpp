#include "train/human_fit.hpp"

#include <fmt/core.h>

#include <climits>
#include <cmath>

#include "base/error.hpp"
#include "core/random.hpp"

namespace kaeshi::impl {
namespace {

constexpr std::size_t kMostChoicesPerStep = 1024;
// A small collection takes fewer choices a step, to get this many.
constexpr std::size_t kLeastSteps = 500;
constexpr std::size_t kOneGameHeldOutIn = 40;

struct HumanExample {
  const PersonsChoice* choice;
  const KnownLines* lines;
  float expectedLoss;

  std::vector<double> learn(const AppealNetwork& network, AppealNetwork* gradient) const {
    return KAESHI_FOR_PATH(activeCpuPath(), kLearnChoice)(
        network, featuresOfMoves(choice->position, choice->glances, *lines, expectedLoss),
        choice->index(), gradient);
  }
};

// Adam, with weight decay.
class AppealOptimiser {
 public:
  AppealNetwork& gradient() { return *gradient_; }

  // `pace` falls from 1 to 0 over the fit.
  void step(AppealNetwork& network, float pace) {
    constexpr float kWarmingSteps = 200;
    pace *= std::min(1.0F, ++steps_ / kWarmingSteps);
    stepPart(network, &AppealNetwork::layers, 6e-3F * pace, 0.02F);
    stepPart(network, &AppealNetwork::squares, 2e-3F * pace, 0.2F);
    stepPart(network, &AppealNetwork::patterns, 4e-3F * pace, 0.2F);
  }

 private:
  template <typename Part>
  void stepPart(AppealNetwork& network, Part AppealNetwork::*part, float rate, float decay) {
    // A weight that few moves touch takes smaller steps.
    constexpr float kLeastSquare = 0.01F;
    float* weights = floatsOf(network.*part).data();
    float* slopes = floatsOf(*gradient_.*part).data();
    float* means = floatsOf(*means_.*part).data();
    float* squares = floatsOf(*squares_.*part).data();
    for (std::size_t i = 0; i < sizeof(Part) / sizeof(float); ++i) {
      // The tiny term keeps an untouched weight's means out of the slow subnormal numbers.
      const float slope = slopes[i] + 1e-12F;
      slopes[i] = 0;
      means[i] += 0.1F * (slope - means[i]);
      squares[i] += 0.005F * (slope * slope - squares[i]);
      weights[i] -= rate * (means[i] / std::sqrt(squares[i] + kLeastSquare) + decay * weights[i]);
    }
  }

  std::unique_ptr<AppealNetwork> gradient_ = std::make_unique<AppealNetwork>();
  std::unique_ptr<AppealNetwork> means_ = std::make_unique<AppealNetwork>();
  std::unique_ptr<AppealNetwork> squares_ = std::make_unique<AppealNetwork>();
  float steps_ = 0;
};

void scatter(std::span<float> weights, double width, Random& random) {
  for (float& weight : weights) weight = static_cast<float>(width * (randomFraction(random) - 0.5));
}

std::string heldOutReport(const AppealNetwork& network, std::span<const HumanExample> examples) {
  double surprise = 0;
  double guessed = 0;
  for (const HumanExample& example : examples) {
    const std::vector<double> chances = example.learn(network, nullptr);
    const double chance = chances[example.choice->index()];
    surprise -= std::log(chance);
    guessed += chance == std::ranges::max(chances) ? 1 : 0;
  }
  const auto size = static_cast<double>(examples.size());
  return fmt::format("guessed {:.1f}% of {} moves held out; log loss {:.4f}", 100 * guessed / size,
                     examples.size(), surprise / size);
}

void fitAppeal(AppealNetwork& network, std::vector<HumanExample>& examples,
               std::span<const HumanExample> heldOut, const HumanFitOptions& options,
               const TrainingLog& log) {
  Random random(options.seed);
  scatter(floatsOf(network.layers), 0.4, random);
  scatter(floatsOf(network.squares), 0.02, random);
  AppealOptimiser optimiser;
  const std::size_t total = examples.size() * options.epochs;
  const std::size_t perStep = std::clamp<std::size_t>(total / kLeastSteps, 1, kMostChoicesPerStep);
  std::size_t done = 0;
  for (int epoch = 1; epoch <= options.epochs; ++epoch) {
    for (std::size_t left = examples.size(); left > 0; --left) {
      std::swap(examples[left - 1], examples[random() % left]);
      examples[left - 1].learn(network, &optimiser.gradient());
      if (++done % perStep != 0) continue;
      optimiser.step(network, 1 - static_cast<float>(done) / static_cast<float>(total));
    }
    log(fmt::format("epoch {} of {}{}", epoch, options.epochs,
                    heldOut.empty() ? "" : ": " + heldOutReport(network, heldOut)));
  }
}

}  // namespace

HumanModel fitHumanModel(std::vector<PeoplesGame> games, const HumanFitOptions& options,
                         const TrainingLog& log) {
  const std::map<int, KnownLines> known = linesKnownByYear(games);
  std::erase_if(games, [&](const PeoplesGame& game) {
    return game.year < options.firstYear || game.choices.empty();
  });
  if (games.empty()) throw Error("there is no game to learn from");
  glanceAtGames(games, options.engine, options.folder, log);
  estimateStrengths(games);

  std::vector<HumanExample> examples;
  std::vector<HumanExample> heldOut;
  std::vector<float> losses;
  for (std::size_t index = 0; index < games.size(); ++index) {
    const PeoplesGame& game = games[index];
    losses.insert(losses.end(), game.expectedLoss.begin(), game.expectedLoss.end());
    for (const PersonsChoice& choice : game.choices) {
      // The lines of earlier years only, as it will be for the games that the model meets.
      ((index + 1) % kOneGameHeldOutIn == 0 ? heldOut : examples)
          .push_back({&choice, &known.at(game.year), game.expectedLoss[choice.side]});
    }
  }
  std::ranges::sort(losses);
  const std::size_t rare = losses.size() / 500;
  HumanModel model{
      .leastLoss = losses[rare], .mostLoss = losses[losses.size() - 1 - rare], .lines = {}};
  // The games of a single year cannot teach what a known line is worth.
  if (known.size() > 2) model.lines = known.at(INT_MAX);
  log(fmt::format(
      "{} moves of {} games; the players lose {:.0f} to {:.0f} discs a game, median {:.0f}",
      examples.size(), games.size(), model.leastLoss, model.mostLoss, losses[losses.size() / 2]));
  fitAppeal(*model.network, examples, heldOut, options, log);
  return model;
}

}  // namespace kaeshi::impl
