#pragma once

// The policy guesses which moves the network will like, before any is played. Each of the network's
// patterns that holds a move's square adds a number, by its state and the square's place in it.

#include <span>

#include "eval/network.hpp"

namespace kaeshi::impl {

class Policy {
 public:
  // A move whose promise is this much higher is e times as likely to be the best.
  static constexpr int kOne = 16;
  // The table has a place for each square of each state, and then one that stays zero.
  static constexpr int kUnused = kNetworkLayout.rows * kMaxPatternSquares;
  static constexpr int kPlaces = kUnused + 1;
  // The most patterns that hold one square.
  static constexpr int kTerms = 10;

  explicit Policy(const std::int8_t* table) : table_(table) {}

  // A square that fewer patterns hold gets kUnused for the rest.
  [[gnu::always_inline]] static int placeOf(const NetworkStates& states, Square square, int term) {
    const auto [lane, middle] = kTermsOfSquares[square][term];
    return middle + kMaxPatternSquares * static_cast<std::int16_t>(states.lanes[lane]);
  }

  [[nodiscard, gnu::always_inline]] int promiseOf(const NetworkStates& states,
                                                  Square square) const {
    int sum = 0;
#pragma GCC unroll 16
    for (int term = 0; term < kTerms; ++term) sum += table_[placeOf(states, square, term)];
    return sum;
  }

 private:
  struct Term {
    int lane;
    int middle;
  };
  static_assert(NetworkStates::kLanes > kNetworkPatterns.size());
  using TermsOfSquares = std::array<std::array<Term, kTerms>, kSquares>;
  static const TermsOfSquares kTermsOfSquares;

  const std::int8_t* table_;
};

inline constexpr Policy::TermsOfSquares Policy::kTermsOfSquares = [] {
  TermsOfSquares terms{};
  // The last lane is padding, whose state is always 0. GCC 12 would lose these as Term's defaults.
  for (auto& ofSquare : terms) ofSquare.fill({NetworkStates::kLanes - 1, kUnused});
  std::array<int, kSquares> sizes{};
  for (int id = 0; id < std::ssize(kNetworkPatterns); ++id) {
    for (int digit = 0; digit < kNetworkPatterns[id].size; ++digit) {
      const Square square = kNetworkPatterns[id].squares[digit];
      terms[square].at(sizes[square]++) = {id,
                                           kNetworkLayout.middle[id] * kMaxPatternSquares + digit};
    }
  }
  return terms;
}();

// A file holds only the places whose square is empty.
using StoredPolicy = std::vector<std::int8_t>;

std::size_t storedPolicySize();
StoredPolicy packPolicy(std::span<const std::int8_t> table);
// `table` starts as zeros. Without a stored policy, corners come first and their neighbours last.
void unpackPolicy(const StoredPolicy& stored, std::span<std::int8_t> table);

}  // namespace kaeshi::impl
