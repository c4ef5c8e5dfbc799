#include "practice/retry.hpp"

#include <algorithm>
#include <array>

#include "base/error.hpp"
#include "practice/card.hpp"
#include "practice/codes.hpp"
#include "study/explanation.hpp"
#include "study/reviewer.hpp"

namespace kaeshi::impl {
namespace {

constexpr double kRetrySeconds = 1.5;

ReviewedMove withMoveTried(ReviewedMove reviewed, Square move, double score) {
  if (move != reviewed.move) reviewed.refutation.clear();
  reviewed.move = move;
  reviewed.score = std::min(score, reviewed.bestScore);
  if (reviewed.loss() == 0 && move != reviewed.bestMove()) reviewed.bestLine = {move};
  return reviewed;
}

// Nothing if the review does not settle it.
std::optional<ReviewedMove> triedInReview(const ReviewedMove& mistake, Square move) {
  const Position position = mistake.before.position;
  if (!isLegal(position, move)) return std::nullopt;
  const auto mirrors = [&](Square other) {
    return practiceKey(play(position, move)) == practiceKey(play(position, other));
  };
  if (mirrors(mistake.move)) return withMoveTried(mistake, move, mistake.score);
  if (mirrors(mistake.bestMove())) return withMoveTried(mistake, move, mistake.bestScore);
  const auto known = std::ranges::find(mistake.scores, move, &MoveScore::move);
  if (known == mistake.scores.end()) return std::nullopt;
  ReviewedMove tried = withMoveTried(mistake, move, known->score);
  // An estimate may be left from the review's first rough pass, so it never makes a move wrong. One
  // that equals the best is only a ceiling, which the review puts on what it had overrated.
  const bool acquits = !mistake.exact && tried.loss() > 0 && !isMarked(tried);
  if (known->exact || acquits) return tried;
  return std::nullopt;
}

ReviewedMove reviewInPlaceOf(Engine& engine, const ReviewedMove& mistake, Square move,
                             const std::stop_token& stop) {
  if (std::optional<ReviewedMove> known = triedInReview(mistake, move)) return std::move(*known);
  const Game game = Game::fromMoves(std::array{move}, mistake.before);
  // An estimate must not contradict what the review has proved.
  const ReviewLimits limits{.seconds = mistake.exact ? std::nullopt : std::optional(kRetrySeconds)};
  const Review review = reviewGame(engine, game, limits, stop);
  if (stop.stop_requested()) throw Error(codes::kPuzzleStopped);
  return review.moves.front();
}

}  // namespace

RetryAnswer judgeRetry(Engine& engine, const ReviewedMove& mistake, Square move,
                       const std::stop_token& stop) {
  ReviewedMove tried = reviewInPlaceOf(engine, mistake, move, stop);
  const bool right = !isMarked(tried);
  return {std::move(tried), right};
}

}  // namespace kaeshi::impl
