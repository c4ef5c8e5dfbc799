#include "search/balanced_start.hpp"

#include <cmath>
#include <limits>

#include "base/error.hpp"
#include "search/codes.hpp"

namespace kaeshi::impl {
namespace {

constexpr double kLevelDiscs = 2;
constexpr int kCheckDepth = 8;
constexpr int kTries = 200;
// Most random lines are lopsided, and a far cheaper search shows it.
constexpr int kScreenDepth = 2;
constexpr double kScreenDiscs = 6;

struct Start {
  std::vector<Square> moves;
  Position position = Position::start();
};

Start randomStart(Random& random, int plies) {
  Start start;
  while (std::ssize(start.moves) < plies) {
    start.moves.push_back(randomSquare(random, legalMoves(start.position)));
    start.position = play(start.position, start.moves.back());
    if (legalMoves(start.position) == 0) start = {};
  }
  return start;
}

double imbalance(Engine& engine, Position position) {
  const double rough = std::abs(engine.search(position, {.depth = kScreenDepth}).best().score);
  if (rough > kScreenDiscs) return rough;
  return std::abs(engine.search(position, {.depth = kCheckDepth}).best().score);
}

}  // namespace

std::vector<Square> balancedStart(Engine& engine, Random& random, int plies) {
  if (plies < 0 || plies > kMaxStartPlies) {
    throw Error(codes::kStartTooLong, kMaxStartPlies, plies);
  }
  if (plies == 0) return {};
  std::vector<Square> best;
  double least = std::numeric_limits<double>::infinity();
  for (int attempt = 0; attempt < kTries && least > kLevelDiscs; ++attempt) {
    Start start = randomStart(random, plies);
    const double discs = imbalance(engine, start.position);
    if (discs < least) {
      least = discs;
      best = std::move(start.moves);
    }
  }
  return best;
}

}  // namespace kaeshi::impl
