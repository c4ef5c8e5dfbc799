#include "study/reviewer.hpp"

#include <algorithm>
#include <chrono>
#include <limits>

#include "search/solve_reach.hpp"
#include "study/doubt.hpp"
#include "study/evidence.hpp"

namespace kaeshi::impl {
namespace {

constexpr double kForever = std::numeric_limits<double>::infinity();
constexpr double kReportSeconds = 0.1;

// The rough review is made whatever the time and the stop token say, so it must cost nothing.
constexpr int kRoughDepth = 4;

// Each round sweeps the game again with more time, and shares that time between proving one more
// move from the end and estimating the rest.
constexpr double kFirstRoundSeconds = 0.06;
constexpr double kRoundGrowth = 5;
constexpr double kProofShare = 0.6;
// A proof takes about this many times as long as that of the move after it.
constexpr double kProofGrowth = 2;
// Of the last round's time for estimates, the share that goes to the marks in doubt.
constexpr double kCheckShare = 0.7;
// Each check of a position takes this many times as long as all its searches before.
constexpr double kCheckGrowth = 1.5;

// A search gains least in the opening, and most where it can nearly see the end.
double timeWeight(Position position) { return 1.0 + std::max(0, 50 - position.emptyCount()) / 5.0; }

class Reviewer {
 public:
  Reviewer(Engine& engine, const Game& game, const ReviewLimits& limits, std::stop_token stop,
           const ReviewCallback& onProgress)
      : engine_(engine),
        game_(game),
        evidence_(game),
        depth_(limits.depth),
        deadline_(limits.seconds.value_or(kForever)),
        stop_(std::move(stop)),
        onProgress_(onProgress) {
    if (limits.book) evidence_.consult(*limits.book);
  }

  Review run() {
    sketch();
    report();
    if (depth_) {
      prove(deadline_ * kProofShare);
      estimate(deadline_);
    } else {
      sharpen();
    }
    return review();
  }

 private:
  [[nodiscard]] double elapsed() const {
    return std::chrono::duration<double>(std::chrono::steady_clock::now() - started_).count();
  }

  [[nodiscard]] bool mayWorkUntil(double until) const {
    return !stop_.stop_requested() && elapsed() < until;
  }

  [[nodiscard]] Review review() const {
    Review review = evidence_.review();
    review.takeFactsOf(game_);
    review.seconds = elapsed();
    review.engineVersion = KAESHI_VERSION;
    return review;
  }

  void report() {
    if (!onProgress_ || elapsed() < nextReport_) return;
    onProgress_(review());
    nextReport_ = elapsed() + kReportSeconds;
  }

  Result search(int index, Limits limits, double seconds) {
    if (seconds < kForever) limits.seconds = std::max(seconds, 0.0);
    const auto keepReporting = [this](const Result&) { report(); };
    return engine_.search(evidence_.position(index), limits, stop_, keepReporting);
  }

  void record(int index, const Result& result) {
    evidence_.record(index, result, engine_.expectedError(evidence_.position(index)));
  }

  void sketch() {
    const int depth = std::min(kRoughDepth, depth_.value_or(kRoughDepth));
    for (int index = evidence_.size() - 1; index >= 0; --index) {
      const Limits limits{.depth = depth,
                          .solveEmpties = emptiesSolvedAt(depth, kReviewReach),
                          .moves = evidence_.openMoves(index)};
      if (limits.moves == 0) continue;
      record(index, engine_.search(evidence_.position(index), limits));
    }
  }

  void sharpen() {
    for (double round = kFirstRoundSeconds; mayWorkUntil(deadline_) && evidence_.lastUnproved();
         round *= kRoundGrowth) {
      const double now = elapsed();
      // A remainder too short to see deeper than this round is better spent on this round.
      const bool isLast = deadline_ - now < round * (1 + kRoundGrowth / 2);
      const double seconds = isLast ? deadline_ - now : round;
      prove(now + seconds * kProofShare);
      if (!isLast) {
        estimate(now + seconds);
        continue;
      }
      estimate(deadline_ - (deadline_ - elapsed()) * kCheckShare);
      checkMarks();
      estimate(deadline_);
      prove(deadline_);
    }
  }

  [[nodiscard]] bool depthAllowsProof(int index) const {
    return !depth_ ||
           evidence_.position(index).emptyCount() <= emptiesSolvedAt(*depth_, kReviewReach);
  }

  // Solving all the moves is quicker than solving those that were not played: the played move's
  // score is in the hash table, and the others need only be shown to be no better.
  void prove(double until) {
    double lastProof = 0;
    while (const std::optional<int> index = evidence_.lastUnproved()) {
      if (!depthAllowsProof(*index) || !mayWorkUntil(until - lastProof * kProofGrowth)) return;
      const double began = elapsed();
      const Result result = search(*index, {.goal = Goal::Exact}, until - began);
      lastProof = elapsed() - began;
      if (!result.exact()) return;
      record(*index, result);
      report();
    }
  }

  void estimate(double until) {
    const int first = evidence_.lastUnproved().value_or(-1);
    const auto weightOf = [this](int index) {
      return evidence_.openMoves(index) == 0 ? 0 : timeWeight(evidence_.position(index));
    };
    for (int index = first; index >= 0 && mayWorkUntil(until); --index) {
      const Limits limits{.depth = depth_, .moves = evidence_.openMoves(index)};
      if (limits.moves == 0) continue;
      double weightLeft = 0;
      for (int waiting = 0; waiting <= index; ++waiting) weightLeft += weightOf(waiting);
      const double seconds = (until - elapsed()) * weightOf(index) / weightLeft;
      record(index, search(index, limits, seconds));
      allowed_[index] += seconds;
      report();
    }
  }

  // Returns early if no mark is in doubt.
  void checkMarks() {
    const double least = (deadline_ - elapsed()) / (4 * evidence_.size());
    const auto timeFor = [&](int index) { return std::max(least, allowed_[index] * kCheckGrowth); };
    while (mayWorkUntil(deadline_ - least)) {
      std::vector<double> gains = doubtsOf(review());
      for (int index = 0; index < evidence_.size(); ++index) {
        gains[index] *= evidence_.isSearched(index) ? 1 / timeFor(index) : 0;
      }
      const auto index = static_cast<int>(std::ranges::max_element(gains) - gains.begin());
      if (gains[index] == 0) return;
      const double seconds = std::min(timeFor(index), deadline_ - elapsed());
      record(index, search(index, {.moves = evidence_.openMoves(index)}, seconds));
      allowed_[index] += seconds;
      report();
    }
  }

  std::chrono::steady_clock::time_point started_ = std::chrono::steady_clock::now();
  Engine& engine_;
  const Game& game_;
  Evidence evidence_;
  // The seconds that each position has had for estimates.
  std::vector<double> allowed_ = std::vector<double>(evidence_.size());
  std::optional<int> depth_;
  double deadline_;
  std::stop_token stop_;
  const ReviewCallback& onProgress_;
  double nextReport_ = 0;
};

}  // namespace

Review reviewGame(Engine& engine, const Game& game, const ReviewLimits& limits,
                  const std::stop_token& stop, const ReviewCallback& onProgress) {
  return Reviewer(engine, game, limits, stop, onProgress).run();
}

}  // namespace kaeshi::impl
