// Reasons about the corners, and the edges and diagonals that lead to them.

#include <algorithm>
#include <array>

#include "core/facts.hpp"
#include "study/reasons/codes.hpp"
#include "study/reasons/finders.hpp"

namespace kaeshi::impl::reasoning {
namespace {

constexpr std::array<Bitboard, 4> kEachEdge{0xff, kColumnA, kColumnA << 7, Bitboard{0xff} << 56};
constexpr std::array<Bitboard, 2> kLongDiagonals{0x8040201008040201, 0x0102040810204080};

// A corner that is paid for within this many more discs is an exchange.
constexpr int kExchangeSteps = 4;
// What is gained must still be there after this many more discs.
constexpr int kLastingSteps = 2;
constexpr int kEdgeSteps = 4;
constexpr int kUnbalancedSteps = 3;
constexpr int kLeastEdgeDiscs = 4;
constexpr int kLeastEdgeGain = 3;

int cornerLead(Position position) {
  return count(position.player & kCorners) - count(position.opponent & kCorners);
}

// Whether the favoured side has a turn, before `last` is over, at which it could play the square.
bool canPlayBy(const Course& course, Square square, int last) {
  for (int step = 1; step <= last; ++step) {
    if (course[step].byFavoured && isLegal(course[step - 1].position, square)) return true;
  }
  return false;
}

// The unbroken run of `discs` along the edge that touches `from`.
Bitboard runBeside(Bitboard from, Bitboard discs, Bitboard edge) {
  Bitboard run = from;
  while ((dilate(run) & discs & edge & ~run) != 0) run |= dilate(run) & discs & edge;
  return run & ~from;
}

// The empty corners that the step attacks from between two of the other side's discs on `edge`.
Bitboard wedgedCorners(const Step& step, Bitboard edge) {
  const Bitboard placed = bit(step.move) & edge;
  if (!step.byFavoured || count(neighbours(placed) & edge & step.position.opponent) != 2) return 0;
  const Bitboard run = runBeside(placed, step.position.opponent, edge);
  return neighbours(run) & edge & kCorners & step.position.empties();
}

// Five discs in a row from beside a corner, with the rest of the edge empty.
bool isUnbalanced(Bitboard discs, Position position, Bitboard edge) {
  const Bitboard gaps = edge & position.empties();
  return count(discs & edge) == 5 && count(gaps) == 3 && count(gaps & kCorners) == 2 &&
         (gaps & neighbours(kCorners)) != 0;
}

// The empty corners that the other side cannot take, though the favoured side is on their X square,
// because it has no disc on the diagonal.
Bitboard guardedCorners(Position position, Bitboard diagonal) {
  if ((position.opponent & diagonal) != 0) return 0;
  return neighbours(position.player & diagonal) & diagonal & kCorners & position.empties() &
         ~legalMoves(position.passed());
}

}  // namespace

Found findCorner(const Story& story) {
  const ReasonKind kind = story.blames() ? ReasonKind::CornerGiven : ReasonKind::CornerMissed;
  for (int step = 1; step <= story.reach(); ++step) {
    const Square corner = story.shown[step].move;
    if (!story.shown[step].byFavoured || !contains(kCorners, corner)) continue;
    const int settled = story.reach(step + kExchangeSteps);
    if (!story.seesPast(step) ||
        cornerLead(story.shown[settled].position) <= cornerLead(story.other[settled].position) ||
        contains(story.other[settled].position.player, corner) ||
        (step > 1 && canPlayBy(story.other, corner, step))) {
      continue;
    }
    const bool getsItLater = contains(story.other.back().position.player, corner);
    if (getsItLater && step != 2) continue;
    const Code& code = step == 1     ? codes::kTakesCorner
                       : getsItLater ? codes::kOpensCorner
                                     : codes::kLetsCorner;
    const Message place = story.byLine(moveName(corner), step, 2);
    return story.reason(kind, story.sentence(code, story.favoured, place), bit(corner), step);
  }
  return std::nullopt;
}

Found findWedge(const Story& story) {
  for (int step = 1; step <= story.reach(); ++step) {
    const Step& wedge = story.shown[step];
    for (const Bitboard edge : kEachEdge) {
      const auto wedges = [edge](const Step& each) { return wedgedCorners(each, edge) != 0; };
      // The attack must win the corner, and the other line must not.
      const Bitboard won = wedgedCorners(wedge, edge) & story.shown.back().position.player &
                           ~story.other.back().position.player;
      if (won == 0 || !story.seesPast(step) ||
          std::any_of(story.other.begin() + 1, story.other.end(), wedges))
        continue;
      const Square corner = firstSquare(won);
      return story.reason(
          ReasonKind::Wedge,
          story.sentence(step == 1 ? codes::kWedges : codes::kLetsWedge, story.favoured,
                         story.byLine(moveName(wedge.move), step, 2), moveName(corner)),
          bit(wedge.move) | bit(corner), step);
    }
  }
  return std::nullopt;
}

Found findEdgeTaken(const Story& story) {
  const int last = story.reach();
  for (int step = 1; step <= story.reach(kEdgeSteps); ++step) {
    const Step& taking = story.shown[step];
    for (const Bitboard edge : kEachEdge) {
      const Bitboard held = taking.position.player & edge;
      // From a corner, the edge is only a result of having that.
      if (!taking.byFavoured || (taking.flipped & edge) == 0 || (held & kCorners) != 0) continue;
      int there = 0;
      for (int each = step; each <= last; ++each) {
        there = std::max(there, count(story.other[each].position.player & edge));
      }
      const bool keeps = (held & ~story.shown[last].position.player) == 0;
      if (!keeps || count(held) < kLeastEdgeDiscs || count(held) - there < kLeastEdgeGain) continue;
      return story.reason(
          ReasonKind::EdgeLost,
          story.sentence(step == 1 ? codes::kTakesEdge : codes::kLetsEdge, story.favoured,
                         story.byLine(moveName(taking.move), step, 2), count(held), there),
          held, step);
    }
  }
  return std::nullopt;
}

Found findUnbalancedEdge(const Story& story) {
  if (story.shown[0].position.emptyCount() < kShapeLeastEmpties) return std::nullopt;
  for (int step = 1; step <= story.reach(kUnbalancedSteps); ++step) {
    for (const Bitboard edge : kEachEdge) {
      const auto unbalanced = [edge](const Step& each) {
        return isUnbalanced(each.position.opponent, each.position, edge);
      };
      if (!unbalanced(story.shown[step]) ||
          !unbalanced(story.shown[story.reach(step + kLastingSteps)]) ||
          std::ranges::any_of(story.other, unbalanced)) {
        continue;
      }
      const Bitboard discs = story.shown[step].position.opponent & edge;
      return story.reason(ReasonKind::UnbalancedEdge,
                          story.sentence(codes::kUnbalanced, other(story.favoured),
                                         story.byLine(spanText(discs), step, 1)),
                          discs, step);
    }
  }
  return std::nullopt;
}

Found findDiagonal(const Story& story) {
  for (int step = 1; step + kLastingSteps <= story.reach(kEdgeSteps + kLastingSteps); ++step) {
    for (const Bitboard diagonal : kLongDiagonals) {
      Bitboard guarded = kCorners;
      for (int each = step; each <= step + kLastingSteps; ++each) {
        guarded &= guardedCorners(story.shown[each].position, diagonal);
        if ((story.other[each].position.opponent & diagonal) == 0) guarded = 0;
      }
      if (guarded == 0) continue;
      const Bitboard held = story.shown[step].position.player & diagonal;
      const Square corner = firstSquare(guarded);
      return story.reason(ReasonKind::Diagonal,
                          story.sentence(codes::kHoldsDiagonal, story.favoured,
                                         story.byLine(spanText(held), step, 1), moveName(corner)),
                          held | bit(corner), step);
    }
  }
  return std::nullopt;
}

}  // namespace kaeshi::impl::reasoning
