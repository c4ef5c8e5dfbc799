#include "study/reasons/balance.hpp"

#include <algorithm>

#include "core/facts.hpp"

namespace kaeshi::impl::reasoning {
namespace {

constexpr int kBalanceSteps = 10;
// Nearer to the end, the stable discs would only repeat the score.
constexpr int kBalanceLeastEmpties = 2;

// From a logistic fit to the mistakes in WTHOR's games of 2021 to 2023.
constexpr double kMoveWeight = 0.2;
constexpr double kSafeMoveWeight = 0.3;
constexpr double kFrontierWeight = 0.27;
constexpr double kCornerWeight = 0.45;
constexpr double kStableWeight = 0.24;
constexpr double kOddRegionWeight = 0.9;

// Adds what `position.player` has, times `share`.
void addAssets(Balance& balance, Position position, double share) {
  const Bitboard moves = legalMoves(position);
  balance.moves +=
      share * (kMoveWeight * count(moves) + kSafeMoveWeight * count(safeMoves(position)));
  balance.frontier -= share * kFrontierWeight * count(frontierDiscs(position.player, position));
  balance.corners += share * kCornerWeight * count((position.player | moves) & kCorners);
  balance.stable += share * kStableWeight * count(stableDiscs(position));
  for (const Bitboard region : emptyRegions(position)) {
    if (count(region) % 2 == 1 && (moves & region) != 0)
      balance.regions += share * kOddRegionWeight;
  }
}

}  // namespace

Balance balanceOf(const Story& story) {
  const int empties = story.shown[0].position.emptyCount();
  const int steps = story.reach(std::clamp(empties - kBalanceLeastEmpties, 1, kBalanceSteps));
  const double share = 1.0 / steps;
  Balance balance;
  for (int step = 1; step <= steps; ++step) {
    const Position shown = story.shown[step].position;
    const Position other = story.other[step].position;
    addAssets(balance, shown, share);
    addAssets(balance, shown.passed(), -share);
    addAssets(balance, other, -share);
    addAssets(balance, other.passed(), share);
  }
  return balance;
}

}  // namespace kaeshi::impl::reasoning
