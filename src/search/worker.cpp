#include "search/worker.hpp"

#include "search/team.hpp"
#include "search/tuning.hpp"

namespace kaeshi::impl {
namespace {

bool worthSharing(const Scout& scout) {
  return scout.draft.solves() ? scout.node->position.emptyCount() >= tuning::kSolveSplitEmpties
                              : scout.draft.depth() >= tuning::kMidgameSplitDepth;
}

// A split can be joined while it has moves left and neither it nor one above it has been cut.
bool joinable(const Split& split, const Split* ancestor) {
  if (split.next.load(std::memory_order_relaxed) >= std::ssize(split.scout->moves)) return false;
  bool below = ancestor == nullptr;
  for (const Split* above = &split; above != nullptr; above = above->parent) {
    if (above->cut.load(std::memory_order_relaxed)) return false;
    below = below || above == ancestor;
  }
  return below;
}

}  // namespace

Verdict Worker::runScout(const Scout& scout, int failures) {
  const auto size = static_cast<int>(scout.moves.size());
  const bool sharing = team_.size() > 1 && worthSharing(scout);
  for (Candidate& move : scout.moves) move.result = Candidate::kUnsearched;
  for (int i = 0; i < size; ++i, ++failures) {
    if (sharing && failures > 0 && i + 1 < size) {
      share(scout, i, failures);
      break;
    }
    const Scaled score = tryMove(scout, scout.moves[i]);
    if (aborted()) break;
    scout.moves[i].result = static_cast<std::int16_t>(score.units);
    if (score > scout.alpha) return {score, scout.moves[i].square};
  }
  Verdict best;
  for (const Candidate& move : scout.moves) {
    if (move.result > best.score.units) best = {{move.result}, move.square};
  }
  return best;
}

void Worker::share(const Scout& scout, int first, int failures) {
  Split split{&scout, current_, scout.draft.effort(scout.node->position.emptyCount()), first,
              failures};
  {
    const std::scoped_lock lock(openMutex_);
    open_.push_back(&split);
  }
  workOn(split);
  {
    const std::scoped_lock lock(openMutex_);
    open_.pop_back();
  }
  // Work from elsewhere in the tree could keep this thread away long after its helpers are done.
  for (Backoff backoff; split.helpers.load(std::memory_order_acquire) != 0;) {
    if (help(&split)) {
      backoff = {};
    } else {
      poll();
      backoff.wait();
    }
  }
  // A helper may have dropped its move on seeing a flag whose notice has yet to reach this thread.
  forceAbortCheck();
}

void Worker::workOn(Split& split) {
  const Scout& scout = *split.scout;
  const Split* const outer = current_;
  current_ = &split;
  forceAbortCheck();  // what was seen says nothing about these splits
  while (!aborted()) {
    const int index = split.next.fetch_add(1, std::memory_order_relaxed);
    if (index >= std::ssize(scout.moves)) break;
    const Scaled score = tryMove(scout, scout.moves[index]);
    if (aborted()) break;
    scout.moves[index].result = static_cast<std::int16_t>(score.units);
    if (score > scout.alpha) {
      split.cut.store(true);
      if (split.helpers.load() != 0) team_.interruptWorkers();
      break;
    }
    split.failures.fetch_add(1, std::memory_order_relaxed);
  }
  current_ = outer;
}

std::pair<Split*, int> Worker::bestOpenSplit(const Split* ancestor) const {
  std::pair<Split*, int> best{nullptr, 0};
  for (Split* split : open_) {
    // The more moves have failed, the likelier it is that all must be searched.
    const int failures =
        std::min(split->failures.load(std::memory_order_relaxed), tuning::kSplitFailuresCounted);
    const int worth = split->effort + tuning::kSplitFailureBonus * failures;
    if (worth > best.second && joinable(*split, ancestor)) best = {split, worth};
  }
  return best;
}

bool Worker::help(const Split* ancestor) {
  Worker* owner = nullptr;
  int mostWorth = 0;
  for (const auto& worker : team_.workers()) {
    if (worker.get() == this) continue;
    const std::unique_lock lock(worker->openMutex_, std::try_to_lock);
    const int worth = lock ? worker->bestOpenSplit(ancestor).second : 0;
    if (worth > mostWorth) {
      mostWorth = worth;
      owner = worker.get();
    }
  }
  if (owner == nullptr || team_.stopped()) return false;
  Split* split = nullptr;
  {
    const std::scoped_lock lock(owner->openMutex_);
    split = owner->bestOpenSplit(ancestor).first;
    if (split == nullptr) return false;
    split->helpers.fetch_add(1);
  }
  workOn(*split);
  flushNodes();
  split->helpers.fetch_sub(1, std::memory_order_release);
  return true;
}

bool Worker::findAbort() {
  const std::uint64_t interruptions = interruptions_.load(std::memory_order_acquire);
  if (team_.stopped()) return true;
  for (const Split* split = current_; split != nullptr; split = split->parent) {
    if (split->cut.load()) return true;
  }
  seenInterruptions_ = interruptions;
  return false;
}

void Worker::flushNodes() {
  team_.addNodes(nodes_);
  nodes_ = 0;
}

void Worker::poll() {
  flushNodes();
  team_.poll(*this);
}

}  // namespace kaeshi::impl
