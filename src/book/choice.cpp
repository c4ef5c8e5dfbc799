#include "book/choice.hpp"

#include <algorithm>

namespace kaeshi::impl {

std::optional<BookMove> drawBookMove(const BookPlay& play, Position position, Random& random) {
  const std::optional<BookAnswer> answer = play.book ? play.book->lookUp(position) : std::nullopt;
  if (!answer || answer->moves.empty()) return std::nullopt;
  const auto appeal = [&](const BookMove& move) {
    return move.score + (std::lround(move.score) == 0 ? play.drawScore : 0);
  };
  const BookMove& best = *std::ranges::max_element(answer->moves, {}, appeal);
  if (!best.linked) return std::nullopt;
  if (play.variety <= 0) return best;
  std::vector<BookMove> near;
  for (const BookMove& move : answer->moves) {
    if (move.linked && toCentidiscs(appeal(best) - appeal(move)) <= toCentidiscs(play.variety)) {
      near.push_back(move);
    }
  }
  return near[randomBelow(random, static_cast<int>(near.size()))];
}

bool mightProve(Position position, const Limits& limits) {
  constexpr int kMostEmptiesProvedInPlay = 32;
  const int reach =
      limits.depth ? std::max(*limits.depth, limits.solveEmpties) : kMostEmptiesProvedInPlay;
  return position.emptyCount() <= reach;
}

}  // namespace kaeshi::impl
