#pragma once

#include <compare>

namespace kaeshi::impl {

// How thorough a search is. From lowest to highest: the midgame's depths, the selective solves by
// rising confidence, and the exact solve. A stored result serves every search of the same draft or
// a lower one, and no other.
class Draft {
 public:
  static constexpr int kConfidenceLevels = 3;
  static constexpr int kMaxDepth = 59;

  constexpr Draft() = default;
  static constexpr Draft midgame(int depth) { return Draft(depth); }
  static constexpr Draft selective(int level) { return Draft(kMaxDepth + 1 + level); }
  static constexpr Draft exact() { return selective(kConfidenceLevels); }
  static constexpr Draft fromCode(int code) { return Draft(code); }

  [[nodiscard]] constexpr int code() const { return code_; }  // fits six bits
  // Whether it searches to the end of the game, selectively or exactly.
  [[nodiscard]] constexpr bool solves() const { return code_ > kMaxDepth; }
  // Of a midgame search.
  [[nodiscard]] constexpr int depth() const { return code_; }
  // Of a selective solve, from 0.
  [[nodiscard]] constexpr int confidenceLevel() const { return code_ - kMaxDepth - 1; }
  // The midgame depth that takes about as much work.
  [[nodiscard]] constexpr int effort(int empties) const { return solves() ? empties - 6 : code_; }

  constexpr auto operator<=>(const Draft&) const = default;

 private:
  constexpr explicit Draft(int code) : code_(code) {}

  int code_ = 0;
};

}  // namespace kaeshi::impl
