#pragma once

#include <compare>

#include "core/position.hpp"

namespace kaeshi::impl {

// A score in fractions of a disc. Whole discs are plain ints, and the two do not mix unconverted.
struct Scaled {
  static constexpr int kPerDisc = 64;

  int units = 0;

  static constexpr Scaled fromDiscs(int discs) { return {discs * kPerDisc}; }
  // For a score known to be whole.
  [[nodiscard]] constexpr int wholeDiscs() const { return units / kPerDisc; }
  [[nodiscard]] constexpr double discs() const { return static_cast<double>(units) / kPerDisc; }

  constexpr Scaled operator-() const { return {-units}; }
  constexpr Scaled operator+(Scaled right) const { return {units + right.units}; }
  constexpr Scaled operator-(Scaled right) const { return {units - right.units}; }
  constexpr bool operator==(const Scaled&) const = default;
  constexpr int operator<=>(const Scaled& right) const { return units - right.units; }
};

constexpr Scaled kLeastStep{1};
constexpr Scaled kMaxScore = Scaled::fromDiscs(kMaxDiscScore);
constexpr Scaled kBeyondScores = kMaxScore + kLeastStep;

struct Evaluation {
  Scaled score;
  Scaled spread;  // how far off the network expects that score to be
};

}  // namespace kaeshi::impl
