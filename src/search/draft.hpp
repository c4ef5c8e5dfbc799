#pragma once

#include <compare>

namespace kaeshi::impl {

// How thorough a search is: any depth of the midgame, then the selective solves, then the exact
// one. A result serves every search of the same draft or a lower one, and no other.
class Draft {
 public:
  static constexpr int kPasses = 3;
  static constexpr int kMaxDepth = 59;

  constexpr Draft() = default;
  static constexpr Draft midgame(int depth) { return Draft(depth); }
  static constexpr Draft selective(int pass) { return Draft(kMaxDepth + 1 + pass); }
  static constexpr Draft exact() { return selective(kPasses); }
  static constexpr Draft fromCode(int code) { return Draft(code); }

  [[nodiscard]] constexpr int code() const { return code_; }  // fits six bits
  [[nodiscard]] constexpr bool solves() const { return code_ > kMaxDepth; }
  [[nodiscard]] constexpr int depth() const { return code_; }
  [[nodiscard]] constexpr int pass() const { return code_ - kMaxDepth - 1; }
  // Roughly the logarithm of the work that such a search takes.
  [[nodiscard]] constexpr int effort(int empties) const { return solves() ? empties - 6 : code_; }

  constexpr auto operator<=>(const Draft&) const = default;

 private:
  constexpr explicit Draft(int code) : code_(code) {}

  int code_ = 0;
};

}  // namespace kaeshi::impl
