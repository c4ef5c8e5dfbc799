#pragma once

// How far a shallow search's score lies from a deeper one's, for ProbCut: the standard deviation,
// as a multiple of the network's spread for the position. The deeper search is the exact one when
// its depth reaches the number of empties.

#include <array>
#include <cstdint>

namespace kaeshi::impl {

// The fitted curves. The logarithm of the deviation is linear in terms().
struct ErrorModel {
  static constexpr int kTerms = 6;
  using Terms = std::array<float, kTerms>;

  Terms midgame{};  // against a deeper search
  Terms endgame{};  // against the exact score

  static Terms terms(int empties, int shallow, int deep);
  [[nodiscard]] float deviation(int empties, int shallow, int deep) const;
};

// The same curves as integers, which is how search reads them: maths libraries round differently,
// and must not be able to change a node count.
struct Deviations {
  static constexpr int kFractionBits = 24;
  // Beyond these the calibration has no samples, and the curves must not run away.
  static constexpr int kMostMidgameEmpties = 56;
  static constexpr int kMostEndgameEmpties = 26;
  static constexpr int kMostShallow = 24;
  static constexpr int kMostGap = 16;

  // [shallow][deep - shallow - 1]
  using ByDepths = std::array<std::array<std::uint32_t, kMostGap>, kMostShallow + 1>;
  std::array<ByDepths, kMostMidgameEmpties + 1> midgame;
  std::array<ByDepths, kMostEndgameEmpties + 1> endgame;

  void tabulate(const ErrorModel& errors);
  [[nodiscard]] std::uint32_t at(int empties, int shallow, int deep) const;
};

}  // namespace kaeshi::impl
