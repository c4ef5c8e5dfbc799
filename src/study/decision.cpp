#include "study/decision.hpp"

#include <algorithm>
#include <array>

#include "study/explanation.hpp"

namespace kaeshi::impl {
namespace {

// For a review that was stored without its errors.
constexpr double kUsualError = 2;
// A smaller estimate is nearest to the narrowest loss, which deeper searches often turn to a draw.
constexpr double kLeastClearLoss = 3;
// A smaller mark decides only if no further slip was needed to lose.
constexpr double kGraveLoss = 4;

int lastPlyOf(const Review& review) { return static_cast<int>(review.moves.size()); }

double leadAt(const Review& review, int ply, Color side) {
  const double black = review.graph[ply].score - review.komi;
  return roundToTenth(side == Color::Black ? black : -black);
}

bool trailsAt(const Review& review, int ply, Color side) {
  return standingAt(review, ply, side) <= Standing::Behind;
}

// The last position up to `ply` of which `holds`, leaving out those before the players took over.
template <typename Test>
std::optional<int> lastPlyWhere(const Review& review, int ply, const Test& holds) {
  for (; ply >= review.dealt.count; --ply) {
    if (holds(ply)) return ply;
  }
  return std::nullopt;
}

// The plies, from `first` to `last`, at which `side` lost something.
std::vector<int> slipsOf(const Review& review, Color side, int first, int last) {
  std::vector<int> plies;
  for (int ply = first; ply <= last; ++ply) {
    const ReviewedMove& move = review.moves[ply - 1];
    if (move.side() == side && move.loss() > 0) plies.push_back(ply);
  }
  return plies;
}

int costliestOf(const Review& review, const std::vector<int>& plies) {
  return std::ranges::max(plies, {}, [&](int ply) { return review.moves[ply - 1].loss(); });
}

Decision decidedBy(const Review& review, int ply, Standing after) {
  const Color side = review.moves[ply - 1].side();
  return {.kind = DecisionKind::Move,
          .side = side,
          .ply = ply,
          .before = standingAt(review, ply - 1, side),
          .after = after};
}

// `loser` trails in the last position.
Decision decisionAgainst(const Review& review, Color loser) {
  const int end = lastPlyOf(review);
  const int start = review.dealt.count;
  const std::optional<int> lastLevel =
      lastPlyWhere(review, end, [&](int ply) { return !trailsAt(review, ply, loser); });
  int lost = lastLevel.value_or(start);
  while (lost < end && standingAt(review, lost, loser) != Standing::Loss) ++lost;
  const Standing reached = standingAt(review, lost, loser);
  if (!review.result && reached != Standing::Loss) return {};

  const std::optional<int> lastEven =
      lastPlyWhere(review, lost, [&](int ply) { return leadAt(review, ply, loser) >= 0; });
  std::vector<int> slips = slipsOf(review, loser, lastEven.value_or(start) + 1, lost);
  std::erase_if(slips,
                [&](int ply) { return standingAt(review, ply - 1, loser) == Standing::Loss; });
  if (slips.empty()) return {.kind = DecisionKind::FromStart, .side = loser};

  // With none, the last slip had lost the game already, and only a sharper score shows it.
  std::vector<int> falls = slipsOf(review, loser, lastLevel.value_or(start) + 1, lost);
  const int lastFall = falls.empty() ? 0 : falls.back();
  std::erase_if(
      falls, [&](int ply) { return ply != lastFall && review.moves[ply - 1].loss() < kGraveLoss; });
  const int fall = falls.empty() ? slips.back() : costliestOf(review, falls);
  if (isMarked(review.moves[fall - 1])) return decidedBy(review, fall, reached);
  return {.kind = DecisionKind::Gradual,
          .side = loser,
          .ply = costliestOf(review, slips),
          .firstPly = slips.front(),
          .lastPly = slips.back()};
}

// Nobody trails in the last position of this drawn game.
Decision decisionOfDraw(const Review& review) {
  const std::optional<int> lastWon = lastPlyWhere(review, lastPlyOf(review), [&](int ply) {
    return trailsAt(review, ply, Color::Black) || trailsAt(review, ply, Color::White);
  });
  if (!lastWon) return {};
  const int ply = *lastWon + 1;
  const Color side = review.moves[ply - 1].side();
  if (!isMarked(review.moves[ply - 1]) || trailsAt(review, *lastWon, side)) return {};
  return decidedBy(review, ply, standingAt(review, ply, side));
}

Decision offBoard(const Review& review, Color side) {
  return {.kind = DecisionKind::OffBoard,
          .side = side,
          .after = standingAt(review, lastPlyOf(review), side)};
}

}  // namespace

Standing standingAt(const Review& review, int ply, Color side) {
  const GraphPoint& point = review.graph[ply];
  const double lead = leadAt(review, ply, side);
  const double error = point.exact ? 0 : point.error.value_or(kUsualError);
  if (lead > error) return Standing::Win;
  if (lead >= -error) return point.exact ? Standing::Draw : Standing::Level;
  const bool clear = point.exact || -lead > std::max(2 * error, kLeastClearLoss);
  return clear ? Standing::Loss : Standing::Behind;
}

Decision decisionOf(const Review& review) {
  if (review.moves.empty() || review.graph.empty()) return {};
  std::optional<Color> trailing;
  for (const Color side : {Color::Black, Color::White}) {
    if (trailsAt(review, lastPlyOf(review), side)) trailing = side;
  }
  if (!review.result) return trailing ? decisionAgainst(review, *trailing) : Decision{};
  const std::optional<Color> winner = review.result->winner;
  if (!winner) return trailing ? offBoard(review, other(*trailing)) : decisionOfDraw(review);
  const Color loser = other(*winner);
  return trailing == loser ? decisionAgainst(review, loser) : offBoard(review, loser);
}

std::optional<int> lastClearWin(const Review& review, Color side) {
  return lastPlyWhere(review, lastPlyOf(review), [&](int ply) {
    return standingAt(review, ply, other(side)) == Standing::Loss;
  });
}

std::optional<int> winThrownAway(const Review& review, Color side) {
  const std::optional<int> lastWon = lastClearWin(review, side);
  if (!lastWon || !review.result || review.result->winner == side) return std::nullopt;
  for (int ply = *lastWon; ply <= lastPlyOf(review); ++ply) {
    if (standingAt(review, ply, side) == Standing::Win) continue;
    const std::vector<int> slips = slipsOf(review, side, *lastWon + 1, ply);
    if (!slips.empty()) return costliestOf(review, slips);
  }
  return std::nullopt;
}

std::optional<int> Review::decisivePly() const { return decisionOf(*this).ply; }

std::string_view standingName(Standing standing) {
  constexpr std::array kNames{"loss", "behind", "level", "draw", "win"};
  return kNames[static_cast<std::size_t>(standing)];
}

std::string_view decisionName(DecisionKind kind) {
  constexpr std::array kNames{"level", "move", "gradual", "from_start", "off_board"};
  return kNames[static_cast<std::size_t>(kind)];
}

}  // namespace kaeshi::impl
