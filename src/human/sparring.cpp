#include "human/sparring.hpp"

#include <algorithm>
#include <array>
#include <cmath>

#include "base/error.hpp"
#include "human/codes.hpp"

namespace kaeshi::impl {
namespace {

// A level scores moves with a shallow search and draws one of those that appeal to it most.
struct Style {
  LevelDescription description;
  std::optional<int> depth;
  int solveEmpties;
  // A move that appeals this many discs less than another is e times less likely.
  double temperature;
  // The appeal, in discs, of each disc that a move turns: the beginner's classic mistake.
  double greed;
};

constexpr std::array<Style, kTopLevel> kStyles{{
    {{"Beginner", 181}, 1, 0, 10.0, 12.0},
    {{"Novice", 143}, 1, 0, 6.0, 3.5},
    {{"Casual", 95}, 1, 0, 3.8, 1.5},
    {{"Improver", 67}, 1, 0, 2.3, 0.5},
    {{"Club player", 45}, 2, 0, 1.7, 0},
    {{"Tournament player", 32}, 3, 6, 1.1, 0},
    {{"Expert", 22}, 4, 10, 0.7, 0},
    {{"Master", 15}, 6, 14, 0.3, 0},
    {{"Champion", 8}, 10, 18, 0.2, 0},
    {{"Full strength", 4}, std::nullopt, 0, 0, 0},
}};

// A move this many temperatures behind the favourite is never played, so that no mistake is a
// mere accident of the dice.
constexpr double kPlausibleTemperatures = 3;

// Every level varies its first moves among those that are about as good as the best.
constexpr int kVariedEmpties = 52;
constexpr double kOpeningTemperature = 0.3;
constexpr int kOpeningLines = 4;

constexpr std::size_t kShallowHashMegabytes = 4;

const Style& styleOf(int level) {
  if (level < 1 || level > kTopLevel) throw Error(codes::kNoSuchLevel, kTopLevel, level);
  return kStyles[level - 1];
}

std::unique_ptr<Engine> ownEngineFor(const Style& style, EngineOptions options,
                                     const Engine* lent) {
  if (style.depth) {
    options.threads = 1;
    options.hashMegabytes = kShallowHashMegabytes;
  }
  return style.depth || lent == nullptr ? std::make_unique<Engine>(options) : nullptr;
}

Square drawMove(Position position, const std::vector<Line>& lines, double temperature, double greed,
                Random& random) {
  const auto appealOf = [&](const Line& line) {
    return (line.score + greed * count(flips(position, line.move))) / temperature;
  };
  const Line& favourite = *std::ranges::max_element(lines, {}, appealOf);
  Square drawn = favourite.move;
  double totalWeight = 0;
  for (const Line& line : lines) {
    const double behind = appealOf(favourite) - appealOf(line);
    if (behind > kPlausibleTemperatures) continue;
    const double weight = std::exp(-behind);
    totalWeight += weight;
    if (randomFraction(random) * totalWeight < weight) drawn = line.move;
  }
  return drawn;
}

}  // namespace

LevelDescription describeLevel(int level) { return styleOf(level).description; }

SparringPartner::SparringPartner(int level, const EngineOptions& options, std::uint64_t seed,
                                 BookSearch book, Engine* lent)
    : level_(level),
      ownEngine_(ownEngineFor(styleOf(level), options, lent)),
      engine_(ownEngine_ ? ownEngine_.get() : lent),
      random_(seed),
      book_(level >= kFirstBookLevel ? std::move(book) : BookSearch{}) {}

Square SparringPartner::chooseMove(Position position, const SparringTime& time,
                                   const std::stop_token& stop,
                                   const ProgressCallback& onProgress) {
  const Bitboard moves = legalMoves(position);
  if (moves == 0) return mustPass(position) ? kPass : kNoMove;
  if (count(moves) == 1 || position == Position::start()) return randomSquare(random_, moves);

  const Style& style = styleOf(level_);
  const bool opening = position.emptyCount() > kVariedEmpties;
  const double temperature = std::max(style.temperature, opening ? kOpeningTemperature : 0);
  Limits limits{.depth = style.depth, .solveEmpties = style.solveEmpties, .clock = time.clock};
  if (!time.clock) limits.seconds = time.moveSeconds;
  if (temperature > 0) limits.lines = style.depth ? kEveryMove : kOpeningLines;

  const Result result = book_ ? book_(random_, *engine_, position, limits, stop, onProgress)
                              : engine_->search(position, limits, stop, onProgress);
  if (temperature == 0) return result.best().move;
  return drawMove(position, result.lines, temperature, style.greed, random_);
}

}  // namespace kaeshi::impl
