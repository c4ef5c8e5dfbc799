#pragma once

#include <algorithm>
#include <array>
#include <cmath>

namespace kaeshi::impl {

// How far a shallow search's score lies from a deeper one's, for ProbCut: the standard deviation
// as a multiple of the network's spread for the position. Its logarithm is linear in terms().
struct ErrorModel {
  static constexpr int kTerms = 6;
  using Terms = std::array<float, kTerms>;

  Terms midgame{};  // against a deeper search
  Terms endgame{};  // against the exact score

  static Terms terms(int empties, int shallow, int deep) {
    // Beyond these the calibration has no samples, and the curves must not run away.
    const float phase = static_cast<float>(std::min(empties, deep >= empties ? 26 : 56)) / 32;
    const float sight = std::log(static_cast<float>(1 + shallow));
    const float gap = std::log(static_cast<float>(std::min(deep - shallow, 16)));
    return {1, phase, phase * phase, sight, gap, sight * phase};
  }

  [[nodiscard]] float deviation(int empties, int shallow, int deep) const {
    const Terms& factors = deep >= empties ? endgame : midgame;
    const Terms values = terms(empties, shallow, deep);
    float logarithm = 0;
    for (int i = 0; i < kTerms; ++i) logarithm += factors[i] * values[i];
    return std::exp(std::fmin(logarithm, 2.0F));
  }
};

}  // namespace kaeshi::impl
