#pragma once

#include "eval/pattern_set.hpp"

namespace kaeshi::impl {

// The 42 patterns of <kaeshi/board.h>, in the order of their ids.
// clang-format off
inline constexpr PatternSet<42> kClassicPatterns{
    "a4..h4", "a5..h5", "d1..d8", "e1..e8",
    "a3..h3", "a6..h6", "c1..c8", "f1..f8",
    "a2..h2", "a7..h7", "b1..b8", "g1..g8",
    "a1..h8", "a8..h1",
    "a2..g8", "b1..h7", "a7..g1", "b8..h2",
    "a3..f8", "c1..h6", "a6..f1", "c8..h3",
    "a4..e8", "d1..h5", "a5..e1", "d8..h4",
    "a5..d8", "e1..h4", "a4..d1", "e8..h5",
    "b2 g1..a1", "g2 b1..h1", "b7 g8..a8", "g7 b8..h8",
    "b2 a7..a1", "b7 a2..a8", "g2 h7..h1", "g7 h2..h8",
    "b3 a3 c2 b2 a2 c1 b1 a1", "g3 h3 f2 g2 h2 f1 g1 h1",
    "b6 a6 c7 b7 a7 c8 b8 a8", "g6 h6 f7 g7 h7 f8 g8 h8",
};
// clang-format on

}  // namespace kaeshi::impl
