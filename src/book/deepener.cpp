#include "book/deepener.hpp"

#include <algorithm>
#include <array>
#include <queue>
#include <unordered_set>

#include "book/leaf_search.hpp"

namespace kaeshi::impl {
namespace {

// A line in which both sides have left the best moves cannot change the root's score until another
// line has changed, so it waits as if it had lost this much more.
constexpr double kCostOfBothLeaving = 3;

// A line from the root, to a position of the book or to its leaf.
struct Approach {
  double cost = 0;
  Position key;
  bool toLeaf = false;
  double loss = 0;
  // Whether each side, at the line's end, has played anything but the first of its best moves.
  bool moverLeft = false;
  bool opponentLeft = false;

  [[nodiscard]] Approach after(const BookMove& move, double lost, bool isFirstBest,
                               double plyCost) const {
    const bool leaves = !moverLeft && !isFirstBest;
    const double delay = leaves && opponentLeft ? kCostOfBothLeaving : 0;
    return {.cost = cost + lost + delay + plyCost,
            .key = move.linked ? bookKeyAfter(key, move.move) : key,
            .toLeaf = !move.linked,
            .loss = loss + lost,
            .moverLeft = opponentLeft,
            .opponentLeft = moverLeft || leaves};
  }
  auto operator<=>(const Approach&) const = default;
};

}  // namespace

BookDeepener::BookDeepener(BookDraft& draft, Engine& engine, DeepeningPlan plan)
    : draft_(draft), engine_(engine), plan_(std::move(plan)) {
  plan_.root = canonical(plan_.root).position;
  plan_.way.insert(plan_.way.begin(), plan_.root);
}

std::vector<Position> BookDeepener::step(const std::stop_token& stop) {
  std::vector<Position> passed;
  std::vector<Position> searched;
  for (const auto [key, depth] : cheapestWork(passed)) {
    const Result result = engine_.search(key, leafLimits(draft_, key, depth), stop);
    if (stop.stop_requested()) break;
    draft_.put(entryWithLeaf(key, result));
    searched.push_back(key);
    passed.push_back(key);
  }
  draft_.backUp(std::move(passed));
  return searched;
}

std::vector<BookDeepener::Search> BookDeepener::cheapestWork(std::vector<Position>& passed) const {
  for (const Position key : plan_.way) {
    const BookEntry* entry = draft_.find(key);
    if (entry == nullptr) return {{key, plan_.depth}};
    if (draft_.lacksLeaf(*entry)) return {{key, depthFor(*entry)}};
  }
  // For each of the four ways in which the sides may have left the best moves.
  std::array<std::unordered_set<Position, PositionHash>, 4> seen;
  std::priority_queue<Approach, std::vector<Approach>, std::greater<>> waiting;
  for (waiting.push({.key = plan_.root}); !waiting.empty();) {
    const Approach here = waiting.top();
    waiting.pop();
    const BookEntry& entry = *draft_.find(here.key);
    if (here.toLeaf) return workOnLeaf(entry);
    if (!seen[2 * int{here.moverLeft} + int{here.opponentLeft}].insert(here.key).second) continue;
    passed.push_back(here.key);
    if (draft_.lacksLeaf(entry)) return {{here.key, depthFor(entry)}};
    const std::vector<BookMove> moves = movesOfEntry(entry, draft_);
    const auto best = std::ranges::max_element(moves, {}, &BookMove::score);
    for (const BookMove& move : moves) {
      if (!move.linked && entry.leafIsSolved()) continue;
      const double behind = best->score - move.score;
      const double loss = move.linked ? behind : std::max(0.0, behind - leafDiscount(entry));
      if (here.loss + loss > plan_.maxLoss) continue;
      waiting.push(here.after(move, loss, move.move == best->move, plan_.plyCost));
    }
  }
  return {};
}

// Once the leaf is a link, the position needs another.
std::vector<BookDeepener::Search> BookDeepener::workOnLeaf(const BookEntry& entry) const {
  const Search again{entry.position, depthFor(entry)};
  if (isShallowerThan(entry, plan_.depth)) return {again};
  const Search next{bookKeyAfter(entry.position, entry.leaf), again.depth};
  if (count(draft_.unlinkedMoves(entry.position)) <= 1) return {next};
  return {next, again};
}

// A shallow search may have missed a good move, so its leaf is looked at before its loss says so.
double BookDeepener::leafDiscount(const BookEntry& entry) const {
  BookEntry deeper = entry;
  deeper.depth = static_cast<std::uint8_t>(depthFor(entry));
  return 2 * (leafErrorOf(entry) - leafErrorOf(deeper));
}

int BookDeepener::depthFor(const BookEntry& entry) const {
  return std::max<int>(entry.depth, plan_.depth);
}

}  // namespace kaeshi::impl
