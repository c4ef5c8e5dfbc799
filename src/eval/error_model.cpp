#include "eval/error_model.hpp"

#include <algorithm>
#include <cmath>
#include <span>

namespace kaeshi::impl {
namespace {

// A pair of searches, brought within the range of the calibration.
struct SearchPair {
  int empties;
  int shallow;
  int gap;
};

SearchPair calibratedPair(int empties, int shallow, int deep) {
  const int mostEmpties =
      deep >= empties ? Deviations::kMostEndgameEmpties : Deviations::kMostMidgameEmpties;
  return {std::min(empties, mostEmpties), std::min(shallow, Deviations::kMostShallow),
          std::clamp(deep - shallow, 1, Deviations::kMostGap)};
}

ErrorModel::Terms termsOf(SearchPair pair) {
  const float phase = static_cast<float>(pair.empties) / 32;
  const float sight = std::log(static_cast<float>(1 + pair.shallow));
  return {1, phase, phase * phase, sight, std::log(static_cast<float>(pair.gap)), sight * phase};
}

float deviationOf(const ErrorModel::Terms& factors, SearchPair pair) {
  const ErrorModel::Terms values = termsOf(pair);
  float logarithm = 0;
  for (int i = 0; i < ErrorModel::kTerms; ++i) logarithm += factors[i] * values[i];
  return std::exp(std::fmin(logarithm, 2.0F));
}

void tabulateCurve(const ErrorModel::Terms& factors, std::span<Deviations::ByDepths> table) {
  for (int empties = 0; empties < std::ssize(table); ++empties) {
    for (int shallow = 0; shallow <= Deviations::kMostShallow; ++shallow) {
      for (int gap = 1; gap <= Deviations::kMostGap; ++gap) {
        table[empties][shallow][gap - 1] = static_cast<std::uint32_t>(
            std::ldexp(deviationOf(factors, {empties, shallow, gap}), Deviations::kFractionBits));
      }
    }
  }
}

}  // namespace

ErrorModel::Terms ErrorModel::terms(int empties, int shallow, int deep) {
  return termsOf(calibratedPair(empties, shallow, deep));
}

float ErrorModel::deviation(int empties, int shallow, int deep) const {
  return deviationOf(deep >= empties ? endgame : midgame, calibratedPair(empties, shallow, deep));
}

void Deviations::tabulate(const ErrorModel& errors) {
  tabulateCurve(errors.midgame, midgame);
  tabulateCurve(errors.endgame, endgame);
}

std::uint32_t Deviations::at(int empties, int shallow, int deep) const {
  const SearchPair pair = calibratedPair(empties, shallow, deep);
  return (deep >= empties ? endgame[pair.empties]
                          : midgame[pair.empties])[pair.shallow][pair.gap - 1];
}

}  // namespace kaeshi::impl
