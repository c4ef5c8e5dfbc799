#pragma once

// The flips of eight different squares at once, found in "ray form". There a lane holds the eight
// rays of its square, one a byte, each running towards the higher bits. Adding 1 at the start of a
// ray then carries through the opponent's discs to the disc that closes them, on all 64 rays at
// once. GFNI multiplies 8x8 matrices of bits, which is how a board gets into that form and back.

#include "core/isa/avx512_lanes.hpp"

#define KAESHI_HAS_RAY_FORM

namespace kaeshi::impl::rays {

// A line is folded at the move: first come the cells beyond the move, then the move's own, and then
// those before it, nearest first. Both of its rays so run upwards, and a carry stops between them.
constexpr int folded(int move, int cell) { return cell > move ? cell - move - 1 : 7 - cell; }

// For each row or column that a move can be on, a word whose bytes are byteOf(move, 0 to 7).
template <typename ByteOf>
consteval std::array<Bitboard, 8> tableOf(ByteOf byteOf) {
  std::array<Bitboard, 8> table{};
  for (int move = 0; move < 8; ++move) {
    for (int i = 0; i < 8; ++i) table[move] |= Bitboard(byteOf(move, i) & 0xff) << 8 * i;
  }
  return table;
}

constexpr int unfolded(int move, int place) {
  return place < 7 - move ? place + move + 1 : 7 - place;
}

// Bytes 0 to 5 of the ray form are the rays that leave the move's row: those on its left, in its
// column and on its right, each first down the board and then up. Bytes 6 and 7 are along the row.
// In a GFNI matrix, byte 7 - i says which bits of the input make bit i of the output.
struct alignas(64) Tables {
  // By the move's row.
  std::array<Bitboard, 8> foldRows =
      tableOf([](int row, int i) { return 8 * unfolded(row, 7 - i); });
  std::array<Bitboard, 8> unfoldRows = tableOf([](int row, int i) { return 1 << folded(row, i); });
  std::array<Bitboard, 8> ownRow = tableOf([](int row, int /*i*/) { return 8 * row; });
  std::array<Bitboard, 8> startsOffRow = tableOf([](int row, int i) {
    return i >= 6 ? 0 : i % 2 == 0 ? int{row < 7} : 256 >> row;
  });
  // By its column.
  std::array<Bitboard, 8> foldRow =
      tableOf([](int column, int i) { return 1 << unfolded(column, 7 - i); });
  std::array<Bitboard, 8> unfoldRow =
      tableOf([](int column, int i) { return 1 << folded(column, 7 - i); });
  std::array<Bitboard, 8> startsOnRow = tableOf([](int column, int i) {
    return i < 6 ? 0 : i == 6 ? int{column < 7} : 256 >> column;
  });
  std::array<Bitboard, 8> columnsOfRay = tableOf([](int column, int i) {
    return std::array{(1 << column) - 1, 1 << column, 0xfe << column, 0}[i / 2];
  });
  std::array<Bitboard, 8> raysOfColumn = tableOf([](int column, int i) {
    return 7 - i < column ? 0xc0 : 7 - i == column ? 0x30 : 0x0c;
  });
  // The three rays down from the top row, and up from the bottom one.
  std::array<Bitboard, 8> fanDown = tableOf([](int column, int i) {
    return i == 0 ? 0 : 1 << column << i | 1 << column | 1 << column >> i;
  });
  std::array<Bitboard, 8> fanUp = tableOf([](int column, int i) {
    return i == 7 ? 0 : 1 << column << (7 - i) | 1 << column | 1 << column >> (7 - i);
  });
};
inline constexpr Tables kTables;

}  // namespace kaeshi::impl::rays

KAESHI_ISA_BEGIN

// What it takes to find the flips of eight squares.
class RayForm {
 public:
  [[gnu::always_inline]] explicit RayForm(Lanes squares) {
    const rays::Tables& tables = rays::kTables;
    const Lanes rows = squares >> 3;
    rowShift_ = squares & 56;
    placed_ = 1 << squares;
    fans_ = pick(tables.fanDown, squares) << rowShift_ |
            pick(tables.fanUp, squares) >> (rowShift_ ^ 56);
    starts_ = pick(tables.startsOffRow, rows) | pick(tables.startsOnRow, squares);
    foldRows_ = pick(tables.foldRows, rows);
    unfoldRows_ = pick(tables.unfoldRows, rows);
    ownRow_ = pick(tables.ownRow, rows);
    foldRow_ = pick(tables.foldRow, squares);
    unfoldRow_ = pick(tables.unfoldRow, squares);
    columnsOfRay_ = pick(tables.columnsOfRay, squares);
    raysOfColumn_ = pick(tables.raysOfColumn, squares);
  }

  // The same for the squares in another order.
  [[gnu::always_inline]] RayForm(const RayForm& from, Lanes order)
      : rowShift_(permute(from.rowShift_, order)),
        placed_(permute(from.placed_, order)),
        fans_(permute(from.fans_, order)),
        starts_(permute(from.starts_, order)),
        foldRows_(permute(from.foldRows_, order)),
        unfoldRows_(permute(from.unfoldRows_, order)),
        ownRow_(permute(from.ownRow_, order)),
        foldRow_(permute(from.foldRow_, order)),
        unfoldRow_(permute(from.unfoldRow_, order)),
        columnsOfRay_(permute(from.columnsOfRay_, order)),
        raysOfColumn_(permute(from.raysOfColumn_, order)) {}

  [[nodiscard, gnu::always_inline]] Lanes placed() const { return placed_; }

  [[nodiscard, gnu::always_inline]] Lanes toRays(Lanes boards) const {
    const __m512i rows = _mm512_multishift_epi64_epi8(raw(foldRows_), raw(boards & fans_));
    const __m512i row = _mm512_maskz_multishift_epi64_epi8(kAlongRow, raw(ownRow_), raw(boards));
    return multiply(columnsOfRay_, lanesOf(rows)) | multiply(lanesOf(row), foldRow_);
  }

  [[nodiscard, gnu::always_inline]] Lanes toBoards(Lanes rays) const {
    const __m512i halves =
        _mm512_maskz_gf2p8affine_epi64_epi8(kAlongRow, raw(rays), raw(unfoldRow_), 0);
    const Lanes row = lanesOf(_mm512_sad_epu8(halves, __m512i{})) << rowShift_;
    return (multiply(multiply(unfoldRows_, rays), raysOfColumn_) & fans_) | row;
  }

  // These two take the discs in ray form. Where a lane's own square is taken, it gets nonsense.
  [[nodiscard, gnu::always_inline]] Lanes flips(Lanes player, Lanes opponent) const {
    return lanesOf(_mm512_subs_epu8(raw(pastRuns(opponent) & player), raw(starts_)));
  }
  [[nodiscard, gnu::always_inline]] LaneSet legal(Lanes player, Lanes opponent) const {
    return whereOverlap(pastRuns(opponent), player & ~starts_);
  }

 private:
  static constexpr __mmask64 kAlongRow = 0xc0c0c0c0c0c0c0c0;

  [[gnu::always_inline]] static Lanes pick(const std::array<Bitboard, 8>& table, Lanes index) {
    return permute(lanesOf(_mm512_load_si512(table.data())), index);
  }
  [[gnu::always_inline]] static Lanes multiply(Lanes bytes, Lanes matrix) {
    return lanesOf(_mm512_gf2p8affine_epi64_epi8(raw(bytes), raw(matrix), 0));
  }
  [[nodiscard, gnu::always_inline]] Lanes pastRuns(Lanes discs) const {
    return lanesOf(_mm512_add_epi8(raw(discs), raw(starts_)));
  }

  Lanes rowShift_, placed_, fans_, starts_, foldRows_, unfoldRows_, ownRow_, foldRow_, unfoldRow_,
      columnsOfRay_, raysOfColumn_;
};

KAESHI_ISA_END
