// Reasons about the small regions of an endgame: who can play in one, and who plays there last.

#include <algorithm>

#include "core/facts.hpp"
#include "study/reasons/codes.hpp"
#include "study/reasons/finders.hpp"

namespace kaeshi::impl::reasoning {
namespace {

// A larger one will break up, so its parity says little.
constexpr int kLargestRegion = 6;
constexpr int kShutOutSteps = 4;

// The step that fills the region, or 0 if the line does not.
int fillingStep(const Course& course, Bitboard region) {
  const auto filling = std::ranges::find_if(
      course, [region](const Step& step) { return (step.position.empties() & region) == 0; });
  return filling == course.end() ? 0 : static_cast<int>(filling - course.begin());
}

// How many more moves of the favoured side than of the other leave no empty square beside them.
int lastMoveLead(const Course& course, int last) {
  int lead = 0;
  for (int step = 1; step <= last; ++step) {
    if ((neighbours(bit(course[step].move)) & course[step].position.empties()) != 0) continue;
    lead += course[step].byFavoured ? 1 : -1;
  }
  return lead;
}

bool isShutOut(Position position, Bitboard squares) {
  return (legalMoves(position.passed()) & squares) == 0 && (legalMoves(position) & squares) != 0;
}

}  // namespace

Found findLastMove(const Story& story) {
  const int last = story.reach(kSquares);
  // The better line's story would tell the same fact.
  if (!story.blames() || lastMoveLead(story.shown, last) <= lastMoveLead(story.other, last)) {
    return std::nullopt;
  }
  for (const Bitboard region : emptyRegions(story.shown[0].position)) {
    const int here = fillingStep(story.shown, region);
    const int there = fillingStep(story.other, region);
    if (count(region) < 2 || count(region) > kLargestRegion || here == 0 || there == 0 ||
        !story.shown[here].byFavoured || story.other[there].byFavoured) {
      continue;
    }
    // Unless one of the moves is in it, or it is soon filled, the region is far from the choice.
    const Bitboard firstMoves = bit(story.shown[1].move) | bit(story.other[1].move);
    if ((region & firstMoves) == 0 && std::max(here, there) > kLongestStory) continue;
    return story.reason(ReasonKind::Parity,
                        story.sentence(codes::kLastInRegion, story.favoured, squaresText(region),
                                       colorMessage(other(story.favoured))),
                        region, here);
  }
  return std::nullopt;
}

Found findShutOut(const Story& story) {
  for (int step = 1; step <= story.reach(kShutOutSteps); ++step) {
    const Position position = story.shown[step].position;
    if (!story.shown[step].byFavoured) continue;
    for (const Bitboard region : emptyRegions(position)) {
      if (count(region) % 2 == 0 || count(region) > kLargestRegion ||
          !isShutOut(position, region)) {
        continue;
      }
      // It must stay so until the favoured side plays there, and the other line must let them in.
      const auto entered = [region](const Step& each) { return contains(region, each.move); };
      const auto first = std::find_if(story.shown.begin() + step + 1, story.shown.end(), entered);
      const auto staysShut = [region](const Step& each) {
        return !each.byFavoured || (legalMoves(each.position.passed()) & region) == 0;
      };
      const Position there = story.other[step].position;
      if (first == story.shown.end() || !first->byFavoured ||
          !std::all_of(story.shown.begin() + step, first, staysShut) ||
          !story.other[step].byFavoured || (legalMoves(there.passed()) & region) == 0) {
        continue;
      }
      return story.reason(
          ReasonKind::Access,
          story.sentence(count(region) == 1 ? codes::kShutsOutOfSquare : codes::kShutsOut,
                         other(story.favoured), story.byLine(squaresText(region), step, 1)),
          region, step);
    }
  }
  return std::nullopt;
}

}  // namespace kaeshi::impl::reasoning
