#pragma once

// A pattern is a list of squares, and its state is a base-3 number with one digit per square.
// Everything else about a set of patterns is derived here from the lists, at compile time.

#include <algorithm>
#include <array>

#include "core/bitboard.hpp"
#include "core/cpu.hpp"

namespace kaeshi::impl {

// States must fit 16 bits.
constexpr int kMaxPatternSquares = 10;

constexpr int powerOfThree(int exponent) {
  return exponent == 0 ? 1 : 3 * powerOfThree(exponent - 1);
}

struct Pattern {
  std::array<Square, kMaxPatternSquares> squares{};  // the lowest digit first
  int size = 0;

  constexpr Pattern() = default;
  // "b2 g1..a1": squares, and straight runs between two squares.
  constexpr Pattern(const char* list) {  // NOLINT(google-explicit-constructor): sets read as data
    for (std::string_view rest = list; !rest.empty();) {
      const std::string_view word = rest.substr(0, rest.find(' '));
      rest.remove_prefix(std::min(rest.size(), word.size() + 1));
      Square square = parseSquare(word.substr(0, 2)).value();
      const Square last = parseSquare(word.substr(word.size() - 2)).value();
      const int step = squareAt(std::clamp(columnOf(last) - columnOf(square), -1, 1),
                                std::clamp(rowOf(last) - rowOf(square), -1, 1));
      for (; square != last; square += step) squares.at(size++) = square;
      squares.at(size++) = last;
    }
  }

  [[nodiscard]] constexpr int stateCount() const { return powerOfThree(size); }
  [[nodiscard]] constexpr Bitboard mask() const {
    Bitboard set = 0;
    for (int i = 0; i < size; ++i) set |= bit(squares[i]);
    return set;
  }
};

template <std::size_t Count>
using PatternSet = std::array<Pattern, Count>;

// Wider vectors would only pad the tables below, which must stay in the processor's caches.
constexpr std::size_t patternVectorBytes(std::size_t count) {
  return count <= 8 ? 16 : std::min<std::size_t>(kWidestVector, 32);
}

// One 16-bit lane per pattern, padded to whole vectors. Lanes wrap, so they may hold states with
// the digits 0, 1, 2 or, read as signed, states with the digits -1, 0, 1.
template <std::size_t Count>
struct alignas(patternVectorBytes(Count)) PatternLanes {
  static constexpr std::size_t kPerVector = patternVectorBytes(Count) / sizeof(std::uint16_t);
  static constexpr std::size_t kLanes = (Count + kPerVector - 1) / kPerVector * kPerVector;
  std::array<std::uint16_t, kLanes> lanes;  // no default, as search keeps arrays of these

  constexpr bool operator==(const PatternLanes&) const = default;
};

// What the digit 1 on a square, or on any set of squares within a row, adds to each state.
template <const auto& Set>
struct PatternWeights {
  using Lanes = PatternLanes<Set.size()>;

  static constexpr std::array<Lanes, kSquares> kOfSquare = [] {
    std::array<Lanes, kSquares> weights{};
    for (std::size_t id = 0; id < Set.size(); ++id) {
      for (int digit = 0; digit < Set[id].size; ++digit) {
        weights[Set[id].squares[digit]].lanes[id] = static_cast<std::uint16_t>(powerOfThree(digit));
      }
    }
    return weights;
  }();

  // Compilers run this slowly, so it visits only the few lanes that a square changes.
  static constexpr std::array<std::array<Lanes, 256>, 8> kOfRow = [] {
    std::array<std::array<Lanes, 256>, 8> weights{};
    for (Square square = 0; square < kSquares; ++square) {
      // The sets that end at this square are those that end before it, with it added.
      const int sets = 1 << columnOf(square);
      Lanes* const without = weights[rowOf(square)].data();
      Lanes* const with = without + sets;
      for (int i = 0; i < sets; ++i) with[i] = without[i];
      for (std::size_t id = 0; id < Set.size(); ++id) {
        const std::uint16_t weight = kOfSquare[square].lanes[id];
        for (int i = 0; weight != 0 && i < sets; ++i) with[i].lanes[id] += weight;
      }
    }
    return weights;
  }();
};

}  // namespace kaeshi::impl
