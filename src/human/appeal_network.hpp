#pragma once

// How much a move appeals to a person. A move's chance is proportional to exp(appeal).

#include <algorithm>

#include "human/move_features.hpp"

namespace kaeshi::impl {

constexpr int kAppealWidth = 64;
constexpr int kAppealUnits = 32;
using AppealRow = std::array<float, kAppealWidth>;
using AppealUnits = std::array<float, kAppealUnits>;

// Floats and nothing else, so that a fit can treat them all alike. It is too large for the stack.
struct AppealNetwork {
  struct Layers {
    std::array<AppealRow, kMoveNumbers> numbers;
    std::array<AppealUnits, kAppealWidth> second;
    AppealUnits bias;
    AppealUnits output;
  };

  Layers layers;
  std::array<AppealRow, kSquareRows> squares;
  std::array<float, kMovePatternWeights> patterns;
};

template <typename Part>
auto floatsOf(Part& part) {
  using Float = std::conditional_t<std::is_const_v<Part>, const float, float>;
  constexpr std::size_t kBytes = sizeof(Part);
  return std::span(reinterpret_cast<Float*>(&part), kBytes / sizeof(float));
}

// Always inlined, here and below, so that a fit gets the widest vectors of its processor.
template <std::size_t Size>
[[gnu::always_inline]] inline void addTimes(std::array<float, Size>& __restrict to,
                                            const std::array<float, Size>& from, float factor) {
#pragma GCC unroll 64
  for (std::size_t i = 0; i < Size; ++i) to[i] += from[i] * factor;
}

struct AppealPass {
  AppealRow first;
  AppealUnits second;
  float appeal;
};

[[gnu::always_inline]] inline AppealPass appealOf(const AppealNetwork& network,
                                                  const MoveFeatures& move) {
  const AppealNetwork::Layers& layers = network.layers;
  AppealRow sum{};
  for (int i = 0; i < move.rowCount; ++i) addTimes(sum, network.squares[move.rows[i]], 1);
  for (int i = 0; i < kMoveNumbers; ++i) addTimes(sum, layers.numbers[i], move.numbers[i]);

  AppealPass pass{sum, {}, 0};
  for (float& value : pass.first) value = std::max(value, 0.0F);
  AppealUnits units = layers.bias;
  for (int i = 0; i < kAppealWidth; ++i) addTimes(units, layers.second[i], pass.first[i]);
  pass.second = units;
  for (float& value : pass.second) value = std::max(value, 0.0F);
  for (int i = 0; i < kAppealUnits; ++i) pass.appeal += pass.second[i] * layers.output[i];
  for (const int pattern : move.patterns) pass.appeal += network.patterns[pattern];
  return pass;
}

// Turns appeals into chances that sum to 1.
void appealsToChances(std::span<double> appeals);

}  // namespace kaeshi::impl
