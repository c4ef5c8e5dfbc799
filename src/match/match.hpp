#pragma once

#include <functional>

#include "match/ladder.hpp"
#include "match/openings.hpp"
#include "match/referee.hpp"
#include "match/statistics.hpp"

namespace kaeshi::impl {

// What a tally needs to know of a game, as engine 0 sees it.
struct GameScore {
  int number = 0;
  int halfPoints = 0;
  std::optional<int> margin{};
  bool forfeited = false;
  std::array<double, 2> thinkingSeconds{};
};

// The results so far, as engine 0 sees them.
struct MatchTally {
  struct EngineTally {
    int forfeits = 0;
    double thinkingSeconds = 0;
    double longestGameSeconds = 0;
    // Of the whole process, start-up included. Known only when the match is over.
    double cpuSeconds = 0;
  };

  int wins = 0;
  int draws = 0;
  int losses = 0;
  PairCounts pairs{};
  std::array<EngineTally, 2> engines{};
  // The games against sparring levels.
  Ladder ladder{};

  // Games must come in rising order.
  void add(const GameScore& played);
  void add(const MatchGame& played);
  [[nodiscard]] int games() const { return wins + draws + losses; }
  [[nodiscard]] std::optional<double> percent() const;
  // Over the games that were played out.
  [[nodiscard]] std::optional<double> meanMargin() const;
  [[nodiscard]] int forfeits() const { return engines[0].forfeits + engines[1].forfeits; }
  // Such a match shows a fault in the set-up, and says nothing of strength.
  [[nodiscard]] bool mostlyForfeits() const { return 2 * forfeits() > games(); }
  // The lead over engine 1. Nothing without a whole pair, if the match was mostly forfeits, or if
  // it was against the ladder.
  [[nodiscard]] std::optional<EloEstimate> elo() const;
  // Among the sparring levels. Nothing unless they played, or if the match was mostly forfeits.
  [[nodiscard]] std::optional<EloEstimate> rating() const;

 private:
  int playedOut_ = 0;
  int marginSum_ = 0;
  int lastNumber_ = -1;
  int lastHalfPoints_ = 0;
};

struct MatchSettings {
  std::array<EngineSpec, 2> engines{};
  int pairs = 1;
  int concurrency = 1;
  // Ends the match early with its verdict.
  std::optional<Sprt> sprt{};
  // With this, engine 1 is whichever sparring level suits engine 0's results so far.
  std::optional<std::uint64_t> ladderSeed{};
  // Which games to play, by number.
  std::function<bool(int)> wanted = [](int) { return true; };
};

// Calls come one at a time. An exception from one ends the match.
struct MatchListener {
  // As soon as a game ends.
  std::function<void(const MatchGame&)> onFinished;
  // In the order of the games' numbers, with the tally that includes the game.
  std::function<void(const MatchGame&, const MatchTally&)> onCounted;
};

// Throws Error if an engine cannot be started. After a stop, the finished games are counted.
MatchTally playMatch(const MatchSettings& settings, MatchOpenings& openings,
                     const MatchListener& listener, const std::stop_token& stop);

}  // namespace kaeshi::impl
