#pragma once

// The moves of eight squares at once, on turned boards (core/turned_boards.hpp). Each square has a
// 16-bit lane in both halves of a vector: its row and column in the first, its diagonals in the
// second.

#include "core/isa/avx2_lines.hpp"
#include "core/turned_boards.hpp"

KAESHI_ISA_BEGIN

using Turned = __m256i;

// The highest bit of each byte.
[[gnu::always_inline]] inline std::uint32_t signsOf(__m256i bytes) {
  return static_cast<std::uint32_t>(_mm256_movemask_epi8(bytes));
}

[[gnu::always_inline]] inline __m128i twoBoards(Bitboard first, Bitboard second) {
  return _mm_set_epi64x(static_cast<long long>(second), static_cast<long long>(first));
}

// Rotates some columns by so many rows: one way in the first board, the other way in the second.
template <int Columns, int Rows>
[[gnu::always_inline]] inline __m128i rotateColumns(__m128i boards) {
  constexpr Bitboard kRows = 0x0706050403020100;
  const __m128i order =
      twoBoards(std::rotr(kRows, 8 * Rows), std::rotl(kRows, 8 * Rows) + 8 * kColumnA);
  return boards ^ ((boards ^ _mm_shuffle_epi8(boards, order)) &
                   twoBoards(Columns * kColumnA, Columns * kColumnA));
}

[[gnu::always_inline]] inline Turned turn(Bitboard set) {
  const __m256i rows = broadcast(set);
  const Bitboard columns =
      signsOf(_mm256_sllv_epi64(rows, _mm256_setr_epi64x(7, 6, 5, 4))) |
      Bitboard{signsOf(_mm256_sllv_epi64(rows, _mm256_setr_epi64x(3, 2, 1, 0)))} << 32;
  // The diagonals become rows once each column is rotated by its own number.
  const __m128i diagonals = rotateColumns<0xf0, 4>(
      rotateColumns<0xcc, 2>(rotateColumns<0xaa, 1>(_mm256_castsi256_si128(rows))));
  return _mm256_setr_m128i(twoBoards(set, columns), diagonals);
}

// The closing of each lane's lines, times four: the words that ChangeTable has before its entry.
struct alignas(32) Closings : std::array<std::uint8_t, 32> {};

class EightSquares {
 public:
  // Sets of lanes, in their low bytes.
  struct Survey {
    unsigned blocked;  // no disc would turn
    unsigned lonely;   // no neighbour is empty
  };

  // In rising order. Lanes that are left over mean nothing.
  [[gnu::always_inline]] explicit EightSquares(Bitboard squares) {
    const ChangeTable& table = ChangeTable::get();
#pragma GCC unroll 8
    for (int lane = 0; lane < 8; ++lane, squares &= squares - 1) {
      squares_[lane] = firstSquare(squares) & (kSquares - 1);
      changes_[lane] = &table.of(squares_[lane]);
    }
    // Eight records of four fields become four fields of eight lanes.
    const __m256i first = _mm256_unpacklo_epi32(twoRecords(0), twoRecords(2));
    const __m256i second = _mm256_unpacklo_epi32(twoRecords(4), twoRecords(6));
    const __m256i third = _mm256_unpackhi_epi32(twoRecords(0), twoRecords(2));
    const __m256i fourth = _mm256_unpackhi_epi32(twoRecords(4), twoRecords(6));
    const __m256i own = _mm256_unpackhi_epi64(first, second);
    places_ = _mm256_unpacklo_epi64(first, second);
    beside_ = _mm256_unpacklo_epi64(third, fourth);
    closers_ = _mm256_unpackhi_epi64(third, fourth);
    next_ = _mm256_add_epi8(own, own);
    below_ = _mm256_add_epi8(own, _mm256_set1_epi8(-1));

    // An edge square is at an end of its row or its column, and a corner at an end of both.
    const __m256i atEnd = own & broadcast(0x81 * kColumnA);
    const unsigned kinds = zeroLanesOf(atEnd, _mm256_cmpeq_epi8(atEnd, __m256i{}));
    edges_ = ~kinds & 0xff;
    corners_ = kinds >> 8 & 0xff;
  }

  [[nodiscard]] Square squareOf(int lane) const { return squares_[lane]; }
  [[nodiscard]] unsigned corners() const { return corners_; }
  [[nodiscard]] unsigned edges() const { return edges_; }

  [[gnu::always_inline]] Survey findMoves(Turned player, Turned opponent,
                                          Closings& closings) const {
    const __m256i ours = _mm256_shuffle_epi8(player, places_);
    const __m256i theirs = _mm256_shuffle_epi8(opponent, places_);
    // Upwards a carry runs through their discs. Downwards the highest other cell is looked up.
    const __m256i up = _mm256_add_epi8(theirs, next_);
    const __m256i others = without(below_, theirs);
    const __m256i down = _mm256_max_epu8(
        byLowHalf(others, _mm_setr_epi8(0, 1, 2, 2, 4, 4, 4, 4, 8, 8, 8, 8, 8, 8, 8, 8)),
        byHighHalf(others, _mm_setr_epi8(0, 16, 32, 32, 64, 64, 64, 64, 0, 0, 0, 0, 0, 0, 0, 0)));
    const __m256i closers = (up | down) & (ours & closers_);

    static_assert(sizeof(TurnedBoards) == 4 * sizeof(Bitboard) && kPlacesInHalf == 5);
    const __m256i words = _mm256_add_epi8(
        byLowHalf(closers & _mm256_set1_epi8(15),
                  _mm_setr_epi8(0, 4, 8, 0, 12, 0, 0, 0, 16, 0, 0, 0, 0, 0, 0, 0)),
        byHighHalf(closers, _mm_setr_epi8(0, 20, 40, 0, 60, 0, 0, 0, 80, 0, 0, 0, 0, 0, 0, 0)));
    std::memcpy(&closings, &words, sizeof words);

    const unsigned inHalves = zeroLanesOf(closers, without(beside_, ours | theirs));
    const unsigned inBoth = inHalves & inHalves >> 16;
    return {inBoth, inBoth >> 8};
  }

  // The move's own square, and the discs that it turns.
  [[nodiscard, gnu::always_inline]] Turned changedBy(std::size_t lane,
                                                     const Closings& closings) const {
    return (changedAlong<0>(lane, closings) | changedAlong<1>(lane, closings)) |
           (changedAlong<2>(lane, closings) | changedAlong<3>(lane, closings));
  }

 private:
  // For each half, a byte of the lanes that are zero in `first`, and one of those in `second`.
  [[gnu::always_inline]] static unsigned zeroLanesOf(__m256i first, __m256i second) {
    return signsOf(_mm256_packs_epi16(_mm256_cmpeq_epi16(first, __m256i{}),
                                      _mm256_cmpeq_epi16(second, __m256i{})));
  }

  [[nodiscard, gnu::always_inline]] __m256i twoRecords(int lane) const {
    return _mm256_unpacklo_epi16(load(&kTurnedMasks[squares_[lane]]),
                                 load(&kTurnedMasks[squares_[lane + 1]]));
  }

  template <std::size_t Axis>
  [[nodiscard, gnu::always_inline]] Turned changedAlong(std::size_t lane,
                                                        const Closings& closings) const {
    const auto* words = reinterpret_cast<const Bitboard*>((*changes_[lane])[Axis].data());
    return load(words + closings[Axis / 2 * 16 + 2 * lane + Axis % 2]);
  }

  __m256i places_;
  __m256i next_;  // the cell above the square's own
  __m256i below_;
  __m256i beside_;
  __m256i closers_;
  std::array<const ChangeTable::OfSquare*, 8> changes_;
  std::array<Square, 8> squares_;
  unsigned corners_;
  unsigned edges_;
};

KAESHI_ISA_END
