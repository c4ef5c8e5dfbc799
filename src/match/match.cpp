#include "match/match.hpp"

#include <algorithm>
#include <map>
#include <mutex>

#include "base/parallel.hpp"

namespace kaeshi::impl {
namespace {

class RunningMatch {
 public:
  RunningMatch(const MatchSettings& settings, MatchOpenings& openings,
               const MatchListener& listener)
      : settings_(settings), openings_(openings), listener_(listener) {
    for (int pair = 0; pair < settings.pairs; ++pair) {
      if (settings.wanted(2 * pair + 1) || settings.wanted(2 * pair + 2)) pairs_.push_back(pair);
    }
    advance();
  }

  MatchTally run(const std::stop_token& stop) {
    const std::stop_callback forward(stop, [this] { stop_.request_stop(); });
    const int tables = std::min(settings_.concurrency, static_cast<int>(pairs_.size()));
    runSideBySide(tables, stop_.get_token(),
                  [this](int table, const std::stop_token& ended) { runTable(table, ended); });
    for (const auto& [number, played] : waiting_) countGame(played);
    return tally_;
  }

 private:
  // What an engine remembers of earlier games can change its moves. So that a match can be
  // repeated, each table has its fixed share of the pairs, and climbs the ladder by itself.
  void runTable(int table, const std::stop_token& stop) {
    Referee referee(settings_.engines, stop);
    Ladder climbed;
    for (std::size_t turn = table; turn < pairs_.size() && !stop.stop_requested();
         turn += settings_.concurrency) {
      const int pair = pairs_[turn];
      const Game opening = openings_.at(pair);
      if (const auto seed = settings_.ladderSeed) {
        referee.seatLevel(climbed.nextLevel(table), Random(*seed)() + pair);
      }
      for (const int number : {2 * pair + 1, 2 * pair + 2}) {
        if (stop.stop_requested() || !settings_.wanted(number)) continue;
        std::optional<MatchGame> played = referee.play(number, opening);
        if (!played) continue;
        if (played->level) climbed.add(*played->level, played->halfPoints());
        finish(std::move(*played));
      }
    }
    const std::array<double, 2> cpuSeconds = referee.dismissEngines();
    const std::scoped_lock lock(mutex_);
    for (const int engine : {0, 1}) tally_.engines[engine].cpuSeconds += cpuSeconds[engine];
  }

  void finish(MatchGame played) {
    const std::scoped_lock lock(mutex_);
    listener_.onFinished(played);
    const int number = played.number;
    waiting_.emplace(number, std::move(played));
    while (const auto next = waiting_.extract(nextNumber_)) {
      advance();
      countGame(next.mapped());
    }
  }

  void advance() {
    ++nextNumber_;
    while (nextNumber_ <= 2 * settings_.pairs && !settings_.wanted(nextNumber_)) ++nextNumber_;
  }

  void countGame(const MatchGame& played) {
    if (decided()) return;
    tally_.add(played);
    listener_.onCounted(played, tally_);
    if (decided()) stop_.request_stop();
  }

  [[nodiscard]] bool decided() const {
    return settings_.sprt && settings_.sprt->verdict(tally_.pairs) != Sprt::Verdict::Undecided;
  }

  const MatchSettings& settings_;
  MatchOpenings& openings_;
  const MatchListener& listener_;
  // Those with a game to play.
  std::vector<int> pairs_;
  std::stop_source stop_;

  std::mutex mutex_;
  // Finished games that an earlier, unfinished one holds back.
  std::map<int, MatchGame> waiting_;
  int nextNumber_ = 0;
  MatchTally tally_;
};

}  // namespace

void MatchTally::add(const MatchGame& played) {
  add(GameScore{played.number, played.halfPoints(), played.margin(),
                played.loser && !played.fault.empty(), played.thinkingSeconds});
  if (played.level) ladder.add(*played.level, played.halfPoints());
}

void MatchTally::add(const GameScore& played) {
  const int halfPoints = played.halfPoints;
  if (halfPoints == 0) ++losses;
  if (halfPoints == 1) ++draws;
  if (halfPoints == 2) ++wins;
  if (played.margin) {
    ++playedOut_;
    marginSum_ += *played.margin;
  }
  if (played.forfeited) ++engines[halfPoints == 0 ? 0 : 1].forfeits;
  for (const int engine : {0, 1}) {
    const double seconds = played.thinkingSeconds[engine];
    engines[engine].thinkingSeconds += seconds;
    engines[engine].longestGameSeconds = std::max(engines[engine].longestGameSeconds, seconds);
  }
  if (played.number % 2 == 0 && lastNumber_ == played.number - 1) {
    ++pairs[lastHalfPoints_ + halfPoints];
  }
  lastNumber_ = played.number;
  lastHalfPoints_ = halfPoints;
}

std::optional<double> MatchTally::percent() const {
  if (games() == 0) return std::nullopt;
  return 100 * (wins + draws / 2.0) / games();
}

std::optional<double> MatchTally::meanMargin() const {
  if (playedOut_ == 0) return std::nullopt;
  return static_cast<double>(marginSum_) / playedOut_;
}

std::optional<EloEstimate> MatchTally::elo() const {
  if (pairs == PairCounts{} || mostlyForfeits() || ladder.rating()) return std::nullopt;
  return estimateElo(pairs);
}

std::optional<EloEstimate> MatchTally::rating() const {
  return mostlyForfeits() ? std::nullopt : ladder.rating();
}

MatchTally playMatch(const MatchSettings& settings, MatchOpenings& openings,
                     const MatchListener& listener, const std::stop_token& stop) {
  return RunningMatch(settings, openings, listener).run(stop);
}

}  // namespace kaeshi::impl
