#pragma once

// Parallel search, by Young Brothers Wait. A node's first move is searched alone, since it usually
// cuts. If it falls short, the node becomes a split point, and idle threads may take its other
// moves. With one thread, all that matters here is runMoveLoop.

#include <atomic>
#include <memory>
#include <mutex>
#include <vector>

#include "core/cpu.hpp"
#include "eval/weights.hpp"
#include "search/hash_table.hpp"
#include "search/node.hpp"

namespace kaeshi::impl {

class Team;

// A MoveLoop whose remaining moves any thread may take. It lives on its owner's stack.
struct SplitPoint {
  const MoveLoop* loop;
  const SplitPoint* parent;      // the one that its owner was working under, if any
  int effort;                    // as Draft::effort
  std::atomic<int> next;         // the index of the first move that no thread has taken
  std::atomic<int> failures;     // moves known not to beat alpha
  std::atomic<int> helpers{0};   // threads at work here, besides the owner
  std::atomic<bool> cut{false};  // a move has beaten alpha, so all work below is wasted
};

// One thread of a search. This class shares out the work. Searcher, which derives from it and is
// compiled for each instruction set, does the searching.
class alignas(64) Worker {
 public:
  explicit Worker(Team& team) : team_(team) {}
  virtual ~Worker() = default;
  Worker(const Worker&) = delete;
  Worker& operator=(const Worker&) = delete;

  [[nodiscard]] virtual Node nodeOf(Position position) const = 0;
  virtual Evaluation evaluate(const Node& node) = 0;
  // The legal moves, each ranked by its static score in Scaled units.
  virtual std::span<Candidate> evaluateMoves(Position position, CandidateList& list) = 0;
  // The midgame score, exact within the window and a bound outside it.
  virtual Scaled searchPv(const Node& node, int depth, Scaled alpha, Scaled beta) = 0;
  // The moves, those first that the ranker expects to beat alpha most cheaply.
  virtual std::span<Candidate> rankForSolving(const Node& node, int alpha, CandidateList& list) = 0;
  virtual void clearCaches() = 0;

  // `failures` counts the node's moves that have already fallen short of alpha.
  BestMove runMoveLoop(const MoveLoop& loop, int failures);

  // Whether this thread's work is no longer wanted: the whole search was stopped, or a split point
  // above it was cut. Every score is then meaningless, so ask before storing or reporting one.
  bool aborted() { return alerts_.load(std::memory_order_acquire) != seenAlerts_ && findAbort(); }

  // Works on the most promising split point, below `ancestor` if given. False if there is none.
  bool help(const SplitPoint* ancestor);

  // Hands the nodes counted so far to the team.
  void flushNodes();
  // Makes the next aborted() look again. Any thread may call it.
  void alert() { alerts_.fetch_add(1, std::memory_order_release); }

 protected:
  // The move's fail-soft score in the null window above the loop's alpha.
  virtual Scaled searchLoopMove(const MoveLoop& loop, const Candidate& move) = 0;

  // Called often enough, in the upper tree, to notice limits within a fraction of a millisecond.
  void checkLimitsNowAndThen() {
    constexpr std::uint64_t kNodesPerCheck = 1024;
    if (nodes_ >= kNodesPerCheck) checkLimits();
  }

  std::uint64_t nodes_ = 0;  // since the last flush

 private:
  void checkLimits();
  bool findAbort();
  void forceAbortCheck() { --seenAlerts_; }
  void share(const MoveLoop& loop, int first, int failures);
  void workOn(SplitPoint& split);
  // This thread's best split point to join, and its worth. The caller holds openMutex_.
  std::pair<SplitPoint*, int> bestOpenSplitPoint(const SplitPoint* ancestor) const;

  Team& team_;
  const SplitPoint* current_ = nullptr;  // the innermost that this thread is working under
  // While these two are equal, nothing has happened since aborted() last found "no".
  std::uint64_t seenAlerts_ = 0;
  alignas(64) std::atomic<std::uint64_t> alerts_{0};
  alignas(64) std::mutex openMutex_;
  std::vector<SplitPoint*> open_;  // the split points that this thread owns
};

KAESHI_DECLARE_PER_ISA(std::unique_ptr<Worker> makeWorker(Team& team))

}  // namespace kaeshi::impl
