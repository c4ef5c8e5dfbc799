#include "study/lessons.hpp"

#include <algorithm>
#include <cmath>

#include "core/symmetry.hpp"
#include "human/difficulty.hpp"
#include "human/levels.hpp"
#include "study/explanation.hpp"

namespace kaeshi::impl {
namespace {

constexpr std::size_t kMostLessons = 3;
// A move that fewer of such players find is not theirs to find yet.
constexpr double kLeastFindChance = 0.1;

// Within about this lead a game is still open. Beyond it, a disc counts for kDecidedShare.
constexpr double kOpenGameDiscs = 20;
constexpr double kDecidedShare = 0.25;

constexpr double kMovesPerGame = 30;
// One game is a noisy guide, so it is mixed with this many moves of a tournament player's.
constexpr double kPriorMoves = 10;

double discsLostPerGameBy(const Review& review, Color side) {
  const auto chosen = std::ranges::count_if(review.moves, [side](const ReviewedMove& move) {
    return move.side() == side && !move.given;
  });
  const double prior = describeLevel(kTournamentLevel).discsLostPerGame;
  return (review.lossOf(side).total() * kMovesPerGame + prior * kPriorMoves) /
         (static_cast<double>(chosen) + kPriorMoves);
}

// An estimate may be only a ceiling, so it never makes a move as good as the best.
Bitboard knownGoodMoves(const ReviewedMove& move) {
  Bitboard good = mirrorImages(move.before.position, move.bestMove());
  for (const MoveScore& each : move.scores) {
    if (each.exact && move.bestScore - each.score < kGoodMoveDiscs) good |= bit(each.move);
  }
  return good;
}

double stakeOf(double score) {
  return kDecidedShare * score +
         (1 - kDecidedShare) * kOpenGameDiscs * std::tanh(score / kOpenGameDiscs);
}

// The root keeps a costly mistake ahead of a small one that was somewhat easier to avoid.
double usefulnessOf(const ReviewedMove& move) {
  return (stakeOf(move.bestScore) - stakeOf(move.score)) * std::sqrt(move.findChance.value_or(1));
}

}  // namespace

bool worthRetrying(const ReviewedMove& move) {
  // An estimated loss of a few discs is too often the evaluator's own error.
  const bool changedOutcome = !move.given && (move.score <=> 0) != (move.bestScore <=> 0);
  return move.verdict() >= MoveVerdict::Mistake || (move.exact && changedOutcome);
}

void estimateFindChances(Review& review, const EngineOptions& options) {
  Predictor predictor(options);
  for (ReviewedMove& move : review.moves) {
    if (!isMarked(move)) continue;
    const std::vector<MoveChance> chances =
        predictor.chances(move.before.position, discsLostPerGameBy(review, move.side()));
    move.findChance = roundTo(chanceOf(chances, knownGoodMoves(move)), 2);
  }
}

std::vector<int> lessonsOf(const Review& review, Color side) {
  const auto moveAt = [&review](int ply) -> const ReviewedMove& { return review.moves[ply - 1]; };
  std::vector<int> candidates;
  for (int ply = 1; ply <= std::ssize(review.moves); ++ply) {
    const ReviewedMove& move = moveAt(ply);
    if (move.side() == side && worthRetrying(move) &&
        move.findChance.value_or(1) >= kLeastFindChance) {
      candidates.push_back(ply);
    }
  }
  std::ranges::stable_sort(candidates, std::greater{},
                           [&](int ply) { return usefulnessOf(moveAt(ply)); });
  std::vector<int> lessons;
  // Missing one move for several turns is one lesson.
  Bitboard taught = 0;
  for (const int ply : candidates) {
    const Square better = moveAt(ply).bestMove();
    if (contains(taught, better) || lessons.size() == kMostLessons) continue;
    taught |= bit(better);
    lessons.push_back(ply);
  }
  return lessons;
}

}  // namespace kaeshi::impl
