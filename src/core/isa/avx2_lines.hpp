#pragma once

// Three squares in line form (core/crossings.hpp), with a 32-bit lane for each ordered pair of
// them. A lane holds the lines of its pair's first square. For squares a, b and c the lanes are
//
//   ab bc ca ca | ba cb ac ac
//
// so that the other half has the same pair reversed, and the fourth lanes are only copies.

#include "core/crossings.hpp"
#include "core/isa/avx2.hpp"

KAESHI_ISA_BEGIN

using Pairs = __m256i;
// One bit for each lane.
using PairSet = unsigned;

[[gnu::always_inline]] inline Pairs reversed(Pairs pairs) { return swapHalves(pairs); }

// Picks three lanes in each half, and repeats the third.
template <int... Lane>
[[gnu::always_inline]] inline Pairs pickLanes(Pairs pairs) {
  constexpr std::array kBytes{(0x03020100 + 0x04040404 * Lane)...};
  return shuffleInHalves(pairs, _mm256_setr_epi32(kBytes[0], kBytes[1], kBytes[2], kBytes[2],
                                                  kBytes[3], kBytes[4], kBytes[5], kBytes[5]));
}

// Lane bc gets what lane ab has: the pair that comes before it, in an order of all three squares.
[[gnu::always_inline]] inline Pairs fromPairBefore(Pairs pairs) {
  return pickLanes<2, 0, 1, 1, 2, 0>(pairs);
}

[[gnu::always_inline]] inline Pairs without(Pairs pairs, Pairs unwanted) {
  return _mm256_andnot_si256(unwanted, pairs);
}
// All ones in the lanes that are zero.
[[gnu::always_inline]] inline Pairs whereNone(Pairs pairs) {
  return _mm256_cmpeq_epi32(pairs, Pairs{});
}
[[gnu::always_inline]] inline PairSet setOf(Pairs where) {
  return _mm256_movemask_ps(_mm256_castsi256_ps(where));
}

// Looks each byte's halves up in two tables. The bytes are below 128.
[[gnu::always_inline]] inline Pairs byLowHalf(Pairs bytes, __m128i table) {
  return _mm256_shuffle_epi8(_mm256_broadcastsi128_si256(table), bytes);
}
[[gnu::always_inline]] inline Pairs byHighHalf(Pairs bytes, __m128i table) {
  return byLowHalf(_mm256_srli_epi16(bytes, 4) & _mm256_set1_epi8(15), table);
}

// The flips on each line, negated in some lanes. totalOf adds the lines up.
[[gnu::always_inline]] inline Pairs countOnLines(Pairs flips, Pairs negated) {
  const __m128i counts = _mm_setr_epi8(0, 1, 1, 2, 1, 2, 2, 3, 1, 2, 2, 3, 2, 3, 3, 4);
  return _mm256_sub_epi8(
      _mm256_add_epi8(byLowHalf(flips, counts), byHighHalf(flips, counts)) ^ negated, negated);
}
[[gnu::always_inline]] inline Pairs totalOf(Pairs counts) {
  return _mm256_madd_epi16(_mm256_maddubs_epi16(_mm256_set1_epi8(1), counts), _mm256_set1_epi16(1));
}

// The runs beside the square `own` that a disc of the other colour closes, within `joints`. Each is
// what one side or the other would flip.
[[gnu::always_inline]] inline Pairs closedRuns(Pairs discs, Pairs own, Pairs joints) {
  const Pairs below = _mm256_add_epi8(own, _mm256_set1_epi8(-1));
  const Pairs changes = discs ^ _mm256_add_epi8(discs, discs);
  // Upwards, all from beside the square to the lowest change. With no change, this stops at zero.
  const Pairs upper = changes & without(joints, below);
  const Pairs up =
      _mm256_subs_epu8(upper & _mm256_sub_epi8(Pairs{}, upper), _mm256_add_epi8(own, own));
  // Downwards, all from the highest change on.
  const Pairs lower = changes & (joints & below);
  const Pairs fromHighest = _mm256_min_epi8(
      byLowHalf(lower,
                _mm_setr_epi8(0, -1, -2, -2, -4, -4, -4, -4, -8, -8, -8, -8, -8, -8, -8, -8)),
      byHighHalf(lower,
                 _mm_setr_epi8(0, -16, -32, -32, -64, -64, -64, -64, 0, 0, 0, 0, 0, 0, 0, 0)));
  return up | (below & fromHighest);
}

class LineForm {
 public:
  [[gnu::always_inline]] LineForm(const CrossingTable& table, Bitboard three) {
    const Bitboard two = three & (three - 1);
    const Square a = firstSquare(three);
    const Square b = firstSquare(two);
    const Square c = firstSquare(two & (two - 1));
    const Crossings& ab = table.between(a, b);
    const Crossings& bc = table.between(b, c);
    const Crossings& ca = table.between(c, a);
    from_ = transposed(load(&ab.from), load(&bc.from), load(&ca.from));
    to_ = transposed(load(&ab.to), load(&bc.to), load(&ca.to));
    const auto linesOf = [](Square square) { return &kLinesOfSquares[square]; };
    squares_ =
        transposed(inBothHalves(linesOf(a)), inBothHalves(linesOf(b)), inBothHalves(linesOf(c)));
  }

  // From turned boards, whose halves have two axes each.
  [[nodiscard, gnu::always_inline]] Pairs toLines(__m256i turned) const {
    const Pairs places = pickLanes<0, 1, 2, 1, 2, 0>(squares_.fields[2]);
    const Pairs fromOwnHalf = _mm256_shuffle_epi8(turned, places);
    const Pairs fromOtherHalf = _mm256_shuffle_epi8(swapHalves(turned), places);
    constexpr int kLow = 0xffff;
    return _mm256_blendv_epi8(
        fromOtherHalf, fromOwnHalf,
        _mm256_setr_epi32(kLow, kLow, kLow, kLow, ~kLow, ~kLow, ~kLow, ~kLow));
  }

  // closedRuns of the pair's first square, while both others are empty, or only its second is.
  [[nodiscard, gnu::always_inline]] Pairs runsOfThree(Pairs discs) const {
    return closedRuns(discs, first(), to_.fields[0] & fromPairBefore(reversed(to_.fields[0])));
  }
  [[nodiscard, gnu::always_inline]] Pairs runsOfTwo(Pairs discs) const {
    return closedRuns(discs, first(), to_.fields[0]);
  }
  // Those of its second square, when that is the last.
  [[nodiscard, gnu::always_inline]] Pairs runsOfLast(Pairs discs) const {
    return closedRuns(discs, pickLanes<1, 2, 0, 0, 1, 2>(squares_.fields[0]),
                      pickLanes<1, 2, 0, 0, 1, 2>(squares_.fields[1]));
  }

  // What a move on the pair's first square changes on the lines of its second.
  [[nodiscard, gnu::always_inline]] Pairs carried(Pairs flips) const {
    return (((flips | first()) & from_.fields[0]) | crossed<1>(flips)) |
           (crossed<2>(flips) | crossed<3>(flips));
  }

 private:
  struct Fields {
    Pairs fields[4];  // NOLINT(*-avoid-c-arrays): std::array would drop the type's attributes
  };

  [[gnu::always_inline]] static Pairs inBothHalves(const void* aligned) {
    return _mm256_broadcastsi128_si256(_mm_load_si128(static_cast<const __m128i*>(aligned)));
  }

  template <int Order>
  [[gnu::always_inline]] static Pairs twoOfEach(Pairs left, Pairs right) {
    return _mm256_castps_si256(
        _mm256_shuffle_ps(_mm256_castsi256_ps(left), _mm256_castsi256_ps(right), Order));
  }
  // In each half, three records of four fields become four fields of three lanes.
  [[gnu::always_inline]] static Fields transposed(Pairs first, Pairs second, Pairs third) {
    const Pairs low = _mm256_unpacklo_epi32(first, second);
    const Pairs high = _mm256_unpackhi_epi32(first, second);
    return {{twoOfEach<0x04>(low, third), twoOfEach<0x5e>(low, third), twoOfEach<0xa4>(high, third),
             twoOfEach<0xfe>(high, third)}};
  }

  [[nodiscard, gnu::always_inline]] Pairs first() const {
    return pickLanes<0, 1, 2, 1, 2, 0>(squares_.fields[0]);
  }

  // A flipped disc is never a line's highest bit, so a crossing is positive where it has one.
  template <int Later>
  [[nodiscard, gnu::always_inline]] Pairs crossed(Pairs flips) const {
    constexpr auto kTurned = [](unsigned lane) {
      return static_cast<int>(std::rotr(0x03020100U, 8 * Later) + 0x04040404 * lane);
    };
    const Pairs turned = _mm256_shuffle_epi8(
        flips, _mm256_setr_epi32(kTurned(0), kTurned(1), kTurned(2), kTurned(3), kTurned(0),
                                 kTurned(1), kTurned(2), kTurned(3)));
    return _mm256_sign_epi8(to_.fields[Later], turned & from_.fields[Later]);
  }

  Fields from_, to_, squares_;
};

KAESHI_ISA_END
