#include "book/grower.hpp"

#include <algorithm>
#include <mutex>

#include "base/parallel.hpp"
#include "book/leaf_search.hpp"
#include "search/engine_share.hpp"

namespace kaeshi::impl {
namespace {

// Scores are backed up between rounds. Rounds that grow with the book keep the total cost of that
// linear, and small ones keep the order close to best-first. A round that is stopped leaves its
// leaves unmended, so in a large book they start small.
std::size_t roundFor(std::size_t bookSize, std::size_t added) {
  return std::clamp(added / 4, bookSize / 2000, bookSize / 20);
}

std::vector<Position> cheapestOf(const PositionMap<Reach>& frontier, double plyCost,
                                 std::size_t most) {
  std::vector<std::pair<double, Position>> ranked;
  ranked.reserve(frontier.size());
  for (const auto& [position, reach] : frontier) {
    ranked.emplace_back(reach.loss + plyCost * reach.plies, position);
  }
  std::ranges::sort(ranked);
  std::vector<Position> cheapest(std::min(most, ranked.size()));
  for (std::size_t i = 0; i < cheapest.size(); ++i) cheapest[i] = ranked[i].second;
  return cheapest;
}

}  // namespace

int depthToExtend(const BookDraft& draft, int least) {
  constexpr int kDeepestQuickSearch = 24;
  return std::max(least, std::min(draft.usualDepth(), kDeepestQuickSearch));
}

BookGrower::BookGrower(BookDraft& draft, const EngineOptions& options, int depth,
                       std::stop_token stop, Callback afterSearch)
    : draft_(draft), depth_(depth), stop_(std::move(stop)), afterSearch_(std::move(afterSearch)) {
  const EngineOptions each = shareOf(options, options.threads);
  engines_.reserve(options.threads);
  for (int thread = 0; thread < options.threads; ++thread) engines_.emplace_back(each);
}

void BookGrower::grow(const GrowthPlan& plan) {
  const Position root = canonical(plan.root).position;
  searchLeaves(missingFrom(draft_, {root}));
  searchLeaves(missingFrom(draft_, plan.way));
  mendLeaves();
  const std::size_t sizeBefore = draft_.size();
  while (!stop_.stop_requested() && draft_.size() < plan.positions) {
    draft_.backUp();
    const Survey survey = surveyBook(draft_, {&root, 1}, plan.limits);
    if (survey.frontier.empty()) break;
    const std::size_t round =
        std::max(engines_.size(), roundFor(draft_.size(), draft_.size() - sizeBefore));
    searchLeaves(
        cheapestOf(survey.frontier, plan.plyCost, std::min(round, plan.positions - draft_.size())));
    mendLeaves();
  }
}

void BookGrower::learn(const Game& game, int plies) {
  std::vector<Position> keys;
  // From the end, so that each search builds on those of the later positions.
  for (NodeId id = game.size() - 1; id >= kRoot; --id) {
    if (game.moveNumber(id) > plies) continue;
    keys.push_back(canonical(game.node(id).board.position).position);
  }
  searchLeaves(missingFrom(draft_, std::move(keys)));
}

void BookGrower::add(std::vector<Position> positions) {
  std::erase_if(positions, [this](Position position) {
    const BookEntry* entry = draft_.find(position);
    return entry != nullptr && !isShallowerThan(*entry, depth_);
  });
  // The later positions first, or the leaves of the earlier ones would have to be found again.
  std::ranges::stable_sort(positions, {}, &Position::emptyCount);
  searchLeaves(positions);
  mendLeaves();
}

void BookGrower::mendLeaves() { searchLeaves(draft_.positionsLackingLeaf()); }

void BookGrower::searchLeaves(const std::vector<Position>& positions) {
  std::mutex draftMutex;
  const auto engineOf = [this](int thread) -> Engine& { return engines_[thread]; };
  const auto searchLeaf = [&](Engine& engine, std::size_t index) {
    if (stop_.stop_requested()) return;
    const Position position = positions[index];
    std::unique_lock lock(draftMutex);
    const Limits limits = leafLimits(draft_, position, depth_);
    lock.unlock();
    const Result leaf = engine.search(position, limits, stop_);
    lock.lock();
    if (stop_.stop_requested()) return;
    draft_.put(entryWithLeaf(position, leaf));
    if (afterSearch_) afterSearch_();
  };
  forEachIndex(static_cast<int>(engines_.size()), positions.size(), engineOf, searchLeaf);
}

}  // namespace kaeshi::impl
