#include "search/worker.hpp"

#include "search/team.hpp"
#include "search/tuning.hpp"

namespace kaeshi::impl {
namespace {

bool worthSharing(const MoveLoop& loop) {
  return loop.draft.solves() ? loop.node->position.emptyCount() >= tuning::kSolveSplitEmpties
                             : loop.draft.depth() >= tuning::kMidgameSplitDepth;
}

// A split point can be joined while it has moves left and neither it nor one above it has been cut.
bool joinable(const SplitPoint& split, const SplitPoint* ancestor) {
  if (split.next.load(std::memory_order_relaxed) >= std::ssize(split.loop->moves)) return false;
  bool below = ancestor == nullptr;
  for (const SplitPoint* above = &split; above != nullptr; above = above->parent) {
    if (above->cut.load(std::memory_order_relaxed)) return false;
    below = below || above == ancestor;
  }
  return below;
}

}  // namespace

BestMove Worker::runMoveLoop(const MoveLoop& loop, int failures) {
  const auto size = static_cast<int>(loop.moves.size());
  const bool sharing = team_.size() > 1 && worthSharing(loop);
  for (Candidate& move : loop.moves) move.score = Candidate::kUnsearched;
  for (int i = 0; i < size; ++i, ++failures) {
    if (sharing && failures > 0 && i + 1 < size) {
      share(loop, i, failures);
      break;
    }
    const Scaled score = searchLoopMove(loop, loop.moves[i]);
    if (aborted()) break;
    loop.moves[i].score = static_cast<std::int16_t>(score.units);
    if (score > loop.alpha) return {score, loop.moves[i].square};
  }
  // No move cut, or threads shared them. One that was left unsearched keeps kUnsearched, which is
  // below every score.
  BestMove best;
  for (const Candidate& move : loop.moves) {
    if (move.score > best.score.units) best = {{move.score}, move.square};
  }
  return best;
}

void Worker::share(const MoveLoop& loop, int first, int failures) {
  SplitPoint split{&loop, current_, loop.draft.effort(loop.node->position.emptyCount()), first,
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
  // Wait for the helpers. Meanwhile help only below this split point, since other work could keep
  // this thread away long after they are done.
  for (Backoff backoff; split.helpers.load(std::memory_order_acquire) != 0;) {
    if (help(&split)) {
      backoff = {};
    } else {
      checkLimits();
      backoff.wait();
    }
  }
  // A helper may have dropped its move because of a stop, or a cut higher up, whose alert has not
  // reached us yet. Our caller must see that too, or it would store a bound that lacks that move.
  forceAbortCheck();
}

void Worker::workOn(SplitPoint& split) {
  const MoveLoop& loop = *split.loop;
  const SplitPoint* const outer = current_;
  current_ = &split;
  // We now work under other split points, so the cached "not aborted" is stale.
  forceAbortCheck();
  while (!aborted()) {
    const int index = split.next.fetch_add(1, std::memory_order_relaxed);
    if (index >= std::ssize(loop.moves)) break;
    const Scaled score = searchLoopMove(loop, loop.moves[index]);
    if (aborted()) break;
    loop.moves[index].score = static_cast<std::int16_t>(score.units);
    if (score > loop.alpha) {
      split.cut.store(true);
      if (split.helpers.load() != 0) team_.alertWorkers();
      break;
    }
    split.failures.fetch_add(1, std::memory_order_relaxed);
  }
  current_ = outer;
}

std::pair<SplitPoint*, int> Worker::bestOpenSplitPoint(const SplitPoint* ancestor) const {
  std::pair<SplitPoint*, int> best{nullptr, 0};
  for (SplitPoint* split : open_) {
    // The more moves have failed, the likelier it is that all must be searched.
    const int failures =
        std::min(split->failures.load(std::memory_order_relaxed), tuning::kSplitFailuresCounted);
    const int worth = split->effort + tuning::kSplitFailureBonus * failures;
    if (worth > best.second && joinable(*split, ancestor)) best = {split, worth};
  }
  return best;
}

bool Worker::help(const SplitPoint* ancestor) {
  Worker* owner = nullptr;
  int mostWorth = 0;
  for (const auto& worker : team_.workers()) {
    if (worker.get() == this) continue;
    const std::unique_lock lock(worker->openMutex_, std::try_to_lock);
    const int worth = lock ? worker->bestOpenSplitPoint(ancestor).second : 0;
    if (worth > mostWorth) {
      mostWorth = worth;
      owner = worker.get();
    }
  }
  if (owner == nullptr || team_.stopped()) return false;
  SplitPoint* split = nullptr;
  {
    const std::scoped_lock lock(owner->openMutex_);
    split = owner->bestOpenSplitPoint(ancestor).first;
    if (split == nullptr) return false;
    split->helpers.fetch_add(1);
  }
  workOn(*split);
  flushNodes();
  split->helpers.fetch_sub(1, std::memory_order_release);
  return true;
}

bool Worker::findAbort() {
  const std::uint64_t alerts = alerts_.load(std::memory_order_acquire);
  if (team_.stopped()) return true;
  for (const SplitPoint* split = current_; split != nullptr; split = split->parent) {
    if (split->cut.load()) return true;
  }
  seenAlerts_ = alerts;
  return false;
}

void Worker::flushNodes() {
  team_.addNodes(nodes_);
  nodes_ = 0;
}

void Worker::checkLimits() {
  flushNodes();
  team_.checkLimits(*this);
}

}  // namespace kaeshi::impl
