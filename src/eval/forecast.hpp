#pragma once

#include <array>

#include "eval/tunable.hpp"

namespace kaeshi::impl {

// The numbers of the solver's forecast (search/proof_order.isa.cpp) that are differences of rank.
// A ranker that is fitted anew has another scale, so they are stored with it in the weights.
struct ForecastRanks {
  int gap;          // a move this far behind the first is not ranked again
  int gapPerEmpty;  // added to that for each further empty
  int negligible;   // a proof that ranks this much higher than another adds nothing to its size
  int proved;       // added where the hash table already holds the proof
  int refuted;      // taken off where it holds the opposite

  bool operator==(const ForecastRanks&) const = default;
};

struct ForecastField {
  int ForecastRanks::*member;
  const char* name;  // of the variable that overrides it in a tuning build
  int standard;      // for weights that have none of their own
  TunableRange range;
};

inline constexpr std::array<ForecastField, 5> kForecastFields{{
    {&ForecastRanks::gap, "kForecastGap", 900, {0, 30000}},
    {&ForecastRanks::gapPerEmpty, "kGapPerEmpty", 400, {0, 30000}},
    {&ForecastRanks::negligible, "kNegligibleRank", 15000, {1, 40000}},
    {&ForecastRanks::proved, "kProvedRank", 11500, {0, 40000}},
    {&ForecastRanks::refuted, "kRefutedRank", 7000, {0, 40000}},
}};

// For a ranker whose ranks are true logarithms of cost, as `kaeshi train calibrate` fits them.
inline constexpr ForecastRanks kCalibratedForecast{160, 20, 710, 600, 400};

inline constexpr ForecastRanks kStandardForecast = [] {
  ForecastRanks ranks{};
  for (const ForecastField& field : kForecastFields) ranks.*field.member = field.standard;
  return ranks;
}();

}  // namespace kaeshi::impl
