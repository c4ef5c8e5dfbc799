#pragma once

#include <atomic>
#include <memory>
#include <mutex>
#include <vector>

#include "core/cpu.hpp"
#include "eval/parameters.hpp"
#include "search/hash_table.hpp"
#include "search/node.hpp"

namespace kaeshi::impl {

class Team;

// A Scout whose remaining moves any thread may take. It lives on its owner's stack.
struct Split {
  const Scout* scout;
  const Split* parent;
  int effort;
  std::atomic<int> next;
  std::atomic<int> failures;  // moves known not to beat alpha
  std::atomic<int> helpers{0};
  std::atomic<bool> cut{false};
};

// One thread's share of a search. This half shares out work; the other half, the search itself,
// is compiled per instruction set.
class alignas(64) Worker {
 public:
  explicit Worker(Team& team) : team_(team) {}
  virtual ~Worker() = default;
  Worker(const Worker&) = delete;
  Worker& operator=(const Worker&) = delete;

  [[nodiscard]] virtual Node nodeOf(Position position) const = 0;
  virtual Evaluation evaluate(const Node& node) = 0;
  // The midgame score, exact within the window and a bound outside it.
  virtual Scaled searchWindow(const Node& node, int depth, Scaled alpha, Scaled beta) = 0;
  // The moves in the order that the solver would try them.
  virtual std::span<Candidate> rankForSolving(const Node& node, int alpha, CandidateList& list) = 0;
  virtual void clearCaches() = 0;

  // Young Brothers Wait: once a move has failed here, other threads may take the rest.
  // `failures` counts the moves that failed before these.
  Verdict runScout(const Scout& scout, int failures);

  // Whether the search was stopped, or a split above this thread's work has been cut. Once it is
  // true, scores mean nothing and must be neither used nor stored.
  bool aborted() {
    return interruptions_.load(std::memory_order_acquire) != seenInterruptions_ && findAbort();
  }

  // Works on the most promising open split, below `ancestor` if given. False if there is none.
  bool help(const Split* ancestor);

  // Hands the nodes counted so far to the team.
  void flushNodes();
  void noteInterruption() { interruptions_.fetch_add(1, std::memory_order_release); }

 protected:
  // The move's fail-soft score in the null window above the scout's alpha.
  virtual Scaled tryMove(const Scout& scout, const Candidate& move) = 0;

  // Called often enough, in the upper tree, to notice limits within a fraction of a millisecond.
  void pollNowAndThen() {
    constexpr std::uint64_t kNodesPerPoll = 1024;
    if (nodes_ >= kNodesPerPoll) poll();
  }

  std::uint64_t nodes_ = 0;  // since the last flush

 private:
  void poll();
  bool findAbort();
  void forceAbortCheck() { --seenInterruptions_; }
  void share(const Scout& scout, int first, int failures);
  void workOn(Split& split);
  // Needs openMutex_.
  std::pair<Split*, int> bestOpenSplit(const Split* ancestor) const;

  Team& team_;
  const Split* current_ = nullptr;
  // Spares aborted() the walk up the splits while nothing has happened.
  std::uint64_t seenInterruptions_ = 0;
  alignas(64) std::atomic<std::uint64_t> interruptions_{0};
  alignas(64) std::mutex openMutex_;
  std::vector<Split*> open_;
};

KAESHI_DECLARE_PER_ISA(std::unique_ptr<Worker> makeWorker(Team& team))

}  // namespace kaeshi::impl
