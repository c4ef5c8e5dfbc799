#pragma once

#include "match/match.hpp"

namespace kaeshi::impl {

// What `kaeshi match` prints on standard output, for people or as JSON Lines.
class MatchReport {
 public:
  MatchReport(const MatchSettings& settings, std::uint64_t seed, bool json)
      : settings_(settings), seed_(seed), json_(json) {}

  void printGame(const MatchGame& played, const MatchTally& tally) const;
  void printSummary(const MatchTally& tally) const;
  // On standard error.
  void warnOfForfeit(const MatchGame& played) const;

  [[nodiscard]] std::string gameJson(const MatchGame& played) const;
  [[nodiscard]] std::string summaryText(const MatchTally& tally) const;
  [[nodiscard]] std::string summaryJson(const MatchTally& tally) const;

 private:
  [[nodiscard]] const std::string& name(int engine) const { return settings_.engines[engine].name; }
  // In a game against the ladder, that of the level.
  [[nodiscard]] static std::string name(const MatchGame& played, int engine);
  [[nodiscard]] std::string forfeitsText(const MatchTally& tally) const;
  [[nodiscard]] std::string gameText(const MatchGame& played, const MatchTally& tally) const;

  const MatchSettings& settings_;
  std::uint64_t seed_;
  bool json_;
};

// Reads back a line from gameJson().
GameScore scoreInGameJson(const std::string& line);

}  // namespace kaeshi::impl
