// The top of the search: one iteration after another until a limit ends it. docs/search.md is a
// guide from here down to the last square.

#include "search/engine.hpp"

#include <exception>
#include <stdexcept>

#include "base/error.hpp"
#include "search/codes.hpp"
#include "search/iterations.hpp"
#include "search/root_search.hpp"
#include "search/time_budget.hpp"

namespace kaeshi::impl {
namespace {

using Seconds = std::chrono::duration<double>;
using SteadyClock = std::chrono::steady_clock;

void checkPosition(Position position) {
  if ((position.player & position.opponent) != 0) {
    throw Error(codes::kSquareTakenTwice,
                moveName(firstSquare(position.player & position.opponent)));
  }
}

Evaluation evaluationOf(const Team& team, Position position) {
  checkPosition(position);
  return team.leader().evaluate(team.leader().nodeOf(position));
}

// The result of a position that must pass, given the result after the pass.
Result beforePass(Result result) {
  Line& line = result.lines.front();
  line.move = kPass;
  line.score = 0 - line.score;  // never a negative zero
  line.pv.insert(line.pv.begin(), kPass);
  result.bounds = {-result.bounds.upper, -result.bounds.lower};
  return result;
}

Result finishedGame(Position position) {
  const int score = position.finalScore();
  return {.lines = {{kNoMove, static_cast<double>(score), Proof::Exact}},
          .proof = Proof::Exact,
          .bounds = {score, score}};
}

// One call of Engine::search, for a position in which someone can move. If the mover must pass,
// it searches the position after the pass.
class Run {
 public:
  Run(Team& team, Position position, Limits limits, const ProgressCallback& onProgress)
      : team_(team),
        mustPass_(legalMoves(position) == 0),
        position_(mustPass_ ? position.passed() : position),
        limits_(limits),
        time_(budgetFor(limits, position.emptyCount())),
        onProgress_(onProgress) {
    if (mustPass_) {
      limits_.lines = 1;
      limits_.moves = kAllSquares;
    }
    team_.begin(teamBudget());
  }
  ~Run() { team_.end(); }
  Run(const Run&) = delete;
  Run& operator=(const Run&) = delete;

  Result search(const std::stop_token& stop) {
    const std::stop_callback onStop(stop, [this] { team_.stop(); });

    // Step 1. Score every move one ply deep, so that there is an answer however soon a stop comes.
    root_.emplace(team_, position_, limits_);

    for (const Draft draft : iterationsFor(limits_, position_.emptyCount())) {
      // Step 2. Search the root again, more thoroughly, while the limits allow. A player on a clock
      // has no use for lines that are played out.
      if (!mayStartIteration()) break;
      root_->runIteration(draft, !limits_.clock);
      report();
    }
    if (callbackFailure_) std::rethrow_exception(callbackFailure_);
    return result();
  }

 private:
  bool mayStartIteration() {
    team_.leader().flushNodes();
    team_.checkLimits(team_.leader());
    if (team_.stopped()) return false;
    if (!limits_.clock) return true;
    // A forced move still gets a moment's thought, for the sake of its score.
    constexpr std::uint64_t kNodesWhenForced = 1000;
    const bool forced = mustPass_ || root_->moveCount() == 1;
    return elapsed() <= time_.lastStart && !(forced && team_.nodes() > kNodesWhenForced);
  }

  Team::Budget teamBudget() {
    Team::Budget budget{.nodes = limits_.nodes.value_or(UINT64_MAX)};
    constexpr double kForever = 1e9;
    if (time_.deadline < kForever) {
      const Seconds allowed(std::max(time_.deadline, 0.0));
      budget.deadline = start_ + std::chrono::duration_cast<SteadyClock::duration>(allowed);
    }
    if (onProgress_) {
      budget.onLeaderCheck = [this] {
        constexpr double kSecondsBetweenReports = 0.25;
        if (elapsed() > lastReport_ + kSecondsBetweenReports) report();
      };
    }
    return budget;
  }

  [[nodiscard]] double elapsed() const { return Seconds(SteadyClock::now() - start_).count(); }

  [[nodiscard]] Result result() const {
    team_.leader().flushNodes();
    Result result = root_->result();
    result.nodes = team_.nodes();
    result.seconds = elapsed();
    return mustPass_ ? beforePass(std::move(result)) : result;
  }

  // An exception must not unwind the search, whose stack other threads are reading.
  void report() {
    if (!onProgress_ || callbackFailure_) return;
    lastReport_ = elapsed();
    try {
      onProgress_(result());
    } catch (...) {
      callbackFailure_ = std::current_exception();
      team_.stop();
    }
  }

  Team& team_;
  const SteadyClock::time_point start_ = SteadyClock::now();
  const bool mustPass_;
  const Position position_;
  Limits limits_;
  const TimeBudget time_;
  const ProgressCallback& onProgress_;
  std::optional<RootSearch> root_;
  double lastReport_ = 0;
  std::exception_ptr callbackFailure_;
};

}  // namespace

Engine::Engine(const EngineOptions& options) {
  if (options.threads < 1 || options.threads > kMaxThreads) {
    throw Error(codes::kThreadsOutOfRange, kMaxThreads);
  }
  const std::vector<CpuPath> paths = supportedCpuPaths();
  if (std::ranges::find(paths, options.cpu) == paths.end()) {
    throw Error(codes::kPathUnsupported, cpuPathName(options.cpu));
  }
  if (!options.weights) throw std::invalid_argument("an engine needs weights");
  team_ = std::make_unique<Team>(options);
}

Engine::~Engine() = default;
Engine::Engine(Engine&& other) noexcept = default;
Engine& Engine::operator=(Engine&& other) noexcept = default;

Result Engine::search(Position position, const Limits& limits, const std::stop_token& stop,
                      const ProgressCallback& onProgress) {
  checkPosition(position);
  if (isGameOver(position)) return finishedGame(position);
  if (limits.depth && *limits.depth <= 0) {
    return {.lines = {{kNoMove, evaluate(position)}}, .nodes = 1};
  }
  return Run(*team_, position, limits, onProgress).search(stop);
}

double Engine::evaluate(Position position) const {
  return evaluationOf(*team_, position).score.discs();
}

double Engine::expectedError(Position position) const {
  return evaluationOf(*team_, position).spread.discs();
}

void Engine::clear() { team_->clear(); }

}  // namespace kaeshi::impl
