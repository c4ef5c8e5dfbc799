#include "study/reasons/reasons.hpp"

#include <algorithm>
#include <array>

#include "study/reasons/balance.hpp"
#include "study/reasons/finders.hpp"

namespace kaeshi::impl {
namespace reasoning {
namespace {

constexpr std::size_t kMostReasons = 2;
// Lines whose balance is this far the other way have made up for any fact against them.
constexpr double kLeastBalance = -0.25;
// A fact that counts for less is chance.
constexpr double kLeastWeight = 0.25;
// A second reason must count for this share of the first.
constexpr double kLeastSecondShare = 0.3;

// Two reasons on one subject would say the same thing twice.
enum class Subject : std::uint8_t { Corners, Edges, Moves, Frontier, Regions, Stability };

struct Finder {
  Found (*find)(const Story&);
  Subject subject;
  // How much the fact counts for. One that a player can see at a glance goes before a bare count.
  double (*weight)(const Balance&);
};

constexpr std::array kFinders{
    Finder{findWedge, Subject::Corners,
           [](const Balance& in) { return 2.5 * in.corners + 1.5 * in.stable + 0.5; }},
    Finder{findCorner, Subject::Corners,
           [](const Balance& in) { return 2.5 * in.corners + 1.5 * in.stable; }},
    Finder{findDiagonal, Subject::Edges,
           [](const Balance& in) { return 1.5 * (in.corners + in.moves) + in.stable; }},
    Finder{findEdgeTaken, Subject::Edges,
           [](const Balance& in) { return 1.5 * std::max(in.stable, in.moves) - 0.5; }},
    Finder{findUnbalancedEdge, Subject::Edges, [](const Balance& in) { return 0.3 * in.total(); }},
    Finder{findTempo, Subject::Moves, [](const Balance& in) { return 1.2 * in.moves; }},
    Finder{findFewerMoves, Subject::Moves, [](const Balance& in) { return in.moves; }},
    Finder{findContestedSquare, Subject::Regions,
           [](const Balance& in) { return 0.3 * in.total(); }},
    Finder{findQuietMove, Subject::Frontier,
           [](const Balance& in) { return 1.2 * in.frontier + 0.3 * in.moves; }},
    Finder{findWall, Subject::Frontier, [](const Balance& in) { return in.frontier; }},
    Finder{findLastMove, Subject::Regions,
           [](const Balance& in) { return 1 + in.regions + 0.5 * in.stable; }},
    Finder{findShutOut, Subject::Regions, [](const Balance& in) { return 2.5 * in.regions; }},
    Finder{findStableDiscs, Subject::Stability, [](const Balance& in) { return 0.8 * in.stable; }},
};

struct Candidate {
  Reason reason;
  Subject subject;
  double weight;
};

std::vector<Candidate> candidatesOf(const std::array<Story, 2>& stories, const Balance& balance) {
  std::vector<Candidate> candidates;
  for (const Finder& finder : kFinders) {
    const double weight = finder.weight(balance);
    if (weight < kLeastWeight) continue;
    Found found = finder.find(stories[0]);
    // What shows sooner is easier to see.
    Found second = finder.find(stories[1]);
    if (second && (!found || second->after < found->after)) found = std::move(second);
    if (found) candidates.push_back({std::move(*found), finder.subject, weight});
  }
  std::ranges::stable_sort(candidates, std::greater{}, &Candidate::weight);
  return candidates;
}

std::vector<Reason> mostTelling(const std::array<Story, 2>& stories) {
  const Balance balance = balanceOf(stories[0]);
  if (balance.total() < kLeastBalance) return {};
  const std::vector<Candidate> candidates = candidatesOf(stories, balance);
  std::vector<Reason> reasons;
  for (const Candidate& each : candidates) {
    const Candidate& first = candidates.front();
    // A tempo that is also a quiet move is one fact to a player.
    const bool adds = each.subject != first.subject &&
                      each.reason.squares != first.reason.squares &&
                      each.weight >= first.weight * kLeastSecondShare;
    if (reasons.empty() || (adds && reasons.size() < kMostReasons)) reasons.push_back(each.reason);
  }
  return reasons;
}

}  // namespace
}  // namespace reasoning

std::span<const std::string_view> reasonNames() {
  static constexpr std::array<std::string_view, 13> kNames{
      "corner_given", "corner_missed", "wedge",       "edge_lost", "unbalanced_edge",
      "diagonal",     "mobility",      "wall",        "tempo",     "quiet_move",
      "parity",       "access",        "stable_discs"};
  return kNames;
}

std::string_view reasonName(ReasonKind kind) {
  return reasonNames()[static_cast<std::size_t>(kind)];
}

std::optional<ReasonKind> parseReasonName(std::string_view name) {
  const auto found = std::ranges::find(reasonNames(), name);
  if (found == reasonNames().end()) return std::nullopt;
  return static_cast<ReasonKind>(found - reasonNames().begin());
}

std::vector<Reason> reasonsFor(const Board& board, std::span<const Square> played,
                               std::span<const Square> better) {
  using reasoning::courseOf;
  if (played.front() == better.front()) return {};
  const Color mover = board.toMove;
  const Color opponent = other(mover);
  return reasoning::mostTelling(
      {{{courseOf(board, played, opponent), courseOf(board, better, opponent), opponent},
        {courseOf(board, better, mover), courseOf(board, played, mover), mover}}});
}

}  // namespace kaeshi::impl
