#include "practice/retry.hpp"

#include <array>

#include "base/error.hpp"
#include "practice/codes.hpp"
#include "study/reviewer.hpp"

namespace kaeshi::impl {
namespace {

constexpr double kRetrySeconds = 1.5;

ReviewedMove reviewInPlaceOf(Engine& engine, const ReviewedMove& mistake, Square move,
                             const std::stop_token& stop) {
  if (move == mistake.move) return mistake;
  if (move == mistake.bestMove()) {
    ReviewedMove best = mistake;
    best.move = move;
    best.score = best.bestScore;
    return best;
  }
  const Game game = Game::fromMoves(std::array{move}, mistake.before);
  // An estimate must not contradict what the review has proved.
  const ReviewLimits limits{.seconds = mistake.exact ? std::nullopt : std::optional(kRetrySeconds)};
  const Review review = reviewGame(engine, game, limits, stop);
  if (stop.stop_requested()) throw Error(codes::kPuzzleStopped);
  return review.moves.front();
}

}  // namespace

bool worthRetrying(const ReviewedMove& move) {
  // An estimated loss of a few discs is too often the evaluator's own error.
  const bool changedOutcome = !move.given && (move.score <=> 0) != (move.bestScore <=> 0);
  return move.verdict() >= MoveVerdict::Mistake || (move.exact && changedOutcome);
}

RetryAnswer judgeRetry(Engine& engine, const ReviewedMove& mistake, Square move,
                       const std::stop_token& stop) {
  ReviewedMove tried = reviewInPlaceOf(engine, mistake, move, stop);
  const bool right = tried.verdict() < MoveVerdict::Inaccuracy;
  return {std::move(tried), right};
}

}  // namespace kaeshi::impl
