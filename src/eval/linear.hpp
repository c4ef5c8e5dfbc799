#pragma once

#include "eval/pattern_shapes.hpp"

namespace kaeshi::impl {

// A linear evaluator over any pattern set: one weight for each state of each shape.
template <const auto& Set>
struct Linear {
  static constexpr ShapeLayout<Set.size()> kLayout{Set};

  // `weights` has kLayout.rows entries.
  template <typename Weight>
  static auto evaluate(const PatternLanes<Set.size()>& states, const Weight* weights) {
    decltype(Weight{} + Weight{}) sum{};
#pragma GCC unroll 64
    for (std::size_t id = 0; id < Set.size(); ++id) sum += weights[kLayout.row(states, id)];
    return sum;
  }
};

}  // namespace kaeshi::impl
