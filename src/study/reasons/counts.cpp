// Reasons that count something after the same number of moves of each line.

#include <algorithm>
#include <array>

#include "core/facts.hpp"
#include "study/reasons/codes.hpp"
#include "study/reasons/finders.hpp"

namespace kaeshi::impl::reasoning {
namespace {

constexpr int kCountedSteps = 6;
// A later step is told in place of an earlier only if its gap is this much wider for each move.
constexpr double kGapPerStep = 0.5;

constexpr int kLeastMoveGap = 2;
// 12 moves for 10 is no hardship: the fewer must be at most this share of the more.
constexpr double kMostMoveShare = 0.75;
constexpr int kLeastFrontierGap = 3;
constexpr int kLeastStableGap = 3;
// With fewer empties, a count of stable discs is all but the score.
constexpr int kStableLeastEmpties = 3;

// The step with the widest gap, or 0 if `gapAt` is 0 at each.
template <typename Gap>
int clearestStep(const Story& story, const Gap& gapAt) {
  int clearest = 0;
  double widest = -kCountedSteps;
  for (int step = 1; step <= story.reach(kCountedSteps); ++step) {
    const int gap = gapAt(step);
    if (gap > 0 && gap - kGapPerStep * step > widest) {
      widest = gap - kGapPerStep * step;
      clearest = step;
    }
  }
  return clearest;
}

// The words for none, one and more.
using CountWords = std::array<Code, 3>;

Found fewerOf(const Story& story, Bitboard (*movesOf)(Position), const CountWords& words) {
  const auto movesAt = [movesOf](const Step& step) { return movesOf(step.position.passed()); };
  const int step = clearestStep(story, [&](int each) {
    // Only where it is that side's turn in both lines.
    if (!story.shown[each].byFavoured || !story.other[each].byFavoured) return 0;
    const int here = count(movesAt(story.shown[each]));
    const int there = count(movesAt(story.other[each]));
    return there - here >= kLeastMoveGap && here <= there * kMostMoveShare ? there - here : 0;
  });
  if (step == 0) return std::nullopt;
  const Bitboard left = movesAt(story.shown[step]);
  const Bitboard there = movesAt(story.other[step]);
  const Message text = story.counts(step, other(story.favoured),
                                    Message(words.at(std::min(count(left), 2)), count(left)),
                                    Message::verbatim(std::to_string(count(there))));
  if (left != 0) return story.reason(ReasonKind::Mobility, text, left, step);
  return Reason{ReasonKind::Mobility, text, there, !story.blames(), story.other[step].entries};
}

int frontierLead(Position position) {
  return count(frontierDiscs(position.opponent, position)) -
         count(frontierDiscs(position.player, position));
}

int stableLead(Position position) {
  return count(stableDiscs(position)) - count(stableDiscs(position.passed()));
}

}  // namespace

Found findFewerMoves(const Story& story) {
  Found found =
      fewerOf(story, legalMoves, {codes::kNoMoveAtAll, codes::kOneMove, codes::kSomeMoves});
  if (found) return found;
  return fewerOf(story, safeMoves, {codes::kNoSafeMove, codes::kOneSafeMove, codes::kSafeMoves});
}

Found findWall(const Story& story) {
  const auto wallAt = [](const Step& step) {
    return frontierDiscs(step.position.opponent, step.position);
  };
  const int step = clearestStep(story, [&](int each) {
    if (story.shown[each].position.emptyCount() < kShapeLeastEmpties) return 0;
    const int gap = std::min(
        count(wallAt(story.shown[each])) - count(wallAt(story.other[each])),
        frontierLead(story.shown[each].position) - frontierLead(story.other[each].position));
    return gap >= kLeastFrontierGap ? gap : 0;
  });
  if (step == 0) return std::nullopt;
  const Bitboard wall = wallAt(story.shown[step]);
  return story.reason(
      ReasonKind::Wall,
      story.counts(step, other(story.favoured), Message(codes::kWallOfDiscs, count(wall)),
                   Message::verbatim(std::to_string(count(wallAt(story.other[step]))))),
      wall, step);
}

Found findStableDiscs(const Story& story) {
  const auto leadGained = [&story](int step) {
    return stableLead(story.shown[step].position) - stableLead(story.other[step].position);
  };
  const int step = clearestStep(story, [&](int each) {
    const Position shown = story.shown[each].position;
    if (each > 2 && shown.emptyCount() < kStableLeastEmpties) return 0;
    // Discs that the other line only takes a little later are no gain.
    const int gap = std::min(
        {count(stableDiscs(shown)) - count(stableDiscs(story.other[each].position)),
         leadGained(each), leadGained(story.reach(each + 1)), leadGained(story.reach(each + 2))});
    return gap >= kLeastStableGap ? gap : 0;
  });
  if (step == 0) return std::nullopt;
  const Bitboard stable = stableDiscs(story.shown[step].position);
  const Bitboard there = stableDiscs(story.other[step].position);
  return story.reason(
      ReasonKind::StableDiscs,
      story.counts(step, story.favoured, Message(codes::kStableDiscs, count(stable)),
                   Message::verbatim(std::to_string(count(there)))),
      stable & ~there, step);
}

}  // namespace kaeshi::impl::reasoning
