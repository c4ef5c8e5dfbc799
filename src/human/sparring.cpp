#include "human/sparring.hpp"

#include <algorithm>
#include <array>
#include <cmath>

#include "human/draw_move.hpp"
#include "search/engine_share.hpp"

namespace kaeshi::impl {
namespace {

// A level draws its move from the model's chances, from a search's scores, or from both.
struct Style {
  // The discs lost per game by the person whose chances it takes; 0 for none. The level's own
  // figure differs, since its opponents are not those of a tournament.
  double imitated = 0;
  // 0 for no search, and kSquares for no limit.
  int depth = 0;
  int solveEmpties = 0;
  // A move that scores this many discs less than another is e times less likely.
  double temperature = 0;
};

constexpr std::array<Style, kTopLevel> kStyles{{
    {175},
    {115},
    {80},
    {61},
    {40},
    {34, 4, 10, 14},
    {24, 4, 12, 5},
    {22, 6, 14, 1.5},
    {0, 10, 18, 0.15},
    {0, kSquares},
}};

// The levels without the model vary their first moves among those about as good as the best.
constexpr int kVariedEmpties = 52;
constexpr double kOpeningTemperature = 0.25;
constexpr int kOpeningLines = 4;

constexpr std::size_t kShallowHashMegabytes = 4;

Limits limitsOf(const Style& style, const SparringTime& time) {
  Limits limits{.solveEmpties = style.solveEmpties, .nodes = time.nodes, .clock = time.clock};
  if (!time.clock) limits.seconds = time.moveSeconds;
  if (style.depth < kSquares) {
    limits.depth = style.depth;
    limits.lines = kEveryMove;
  }
  return limits;
}

// A strong player thinks of the same moves as other people, and then checks them.
void weighByScores(std::span<MoveChance> chances, const Result& result, double temperature) {
  for (MoveChance& each : chances) {
    const auto line = std::ranges::find(result.lines, each.move, &Line::move);
    if (line == result.lines.end()) continue;
    each.chance *= std::exp((line->score - result.best().score) / temperature);
  }
}

}  // namespace

SparringPartner::SparringPartner(int level, const EngineOptions& options, std::uint64_t seed,
                                 BookSearch book, Engine* lent)
    : level_(level), random_(seed), book_(level >= kFirstBookLevel ? std::move(book) : nullptr) {
  describeLevel(level);  // refuses one that does not exist
  const Style& style = kStyles[level - 1];
  if (style.imitated > 0) predictor_.emplace(options);
  if (level == kTopLevel) {
    if (lent == nullptr) ownEngine_ = std::make_unique<Engine>(options);
    engine_ = lent;
  } else if (style.depth > 0) {
    ownEngine_ = std::make_unique<Engine>(soloOf(options, kShallowHashMegabytes));
  }
  if (ownEngine_) engine_ = ownEngine_.get();
}

void SparringPartner::restart(std::uint64_t seed) {
  random_.seed(seed);
  if (engine_ != nullptr) engine_->clear();
}

Square SparringPartner::chooseMove(Position position, const SparringTime& time,
                                   const std::stop_token& stop,
                                   const ProgressCallback& onProgress) {
  const Bitboard moves = legalMoves(position);
  if (moves == 0) return mustPass(position) ? kPass : kNoMove;
  if (count(moves) == 1 || position == Position::start()) return randomSquare(random_, moves);

  const Style& style = kStyles[level_ - 1];
  Limits limits = limitsOf(style, time);
  if (predictor_) {
    std::vector<MoveChance> chances = predictor_->chances(position, style.imitated);
    if (engine_ != nullptr) {
      const Result result = engine_->search(position, limits, stop, onProgress);
      if (result.lines.size() == chances.size()) weighByScores(chances, result, style.temperature);
    }
    return drawMove(chances, random_);
  }

  double temperature = style.temperature;
  if (position.emptyCount() > kVariedEmpties) {
    temperature = std::max(temperature, kOpeningTemperature);
    limits.lines = std::max(limits.lines, kOpeningLines);
  }
  const Result result = book_ ? book_(random_, *engine_, position, limits, stop, onProgress)
                              : engine_->search(position, limits, stop, onProgress);
  return drawMove(result.lines, temperature, random_);
}

}  // namespace kaeshi::impl
