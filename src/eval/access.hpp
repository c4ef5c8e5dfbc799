#pragma once

#include <algorithm>

#include "core/lines.hpp"
#include "core/symmetry.hpp"

namespace kaeshi::impl {

// The network's inputs about who can play where. Patterns cannot see that, because a legal move
// depends on several lines at once. They come from the two move sets, and are the same under every
// symmetry.
class Access {
 public:
  static constexpr int kInputs = 10;
  static constexpr int kMostMoves = 23;
  static constexpr int kEdgeBits = 16;

  // Where the rows of each kind of input begin.
  static constexpr int kEmptiesRow = 0;
  static constexpr int kMobilityRow = kEmptiesRow + kSquares + 1;
  static constexpr int kQuadrantRow = kMobilityRow + (kMostMoves + 1) * (kMostMoves + 1);
  static constexpr int kEdgeRow = kQuadrantRow + 8 * 4 * 4 * 4 * 16;
  static constexpr int kRows = kEdgeRow + (1 << kEdgeBits);

  [[gnu::always_inline]] static std::array<int, kInputs> rows(Position position, Bitboard moves,
                                                              Bitboard replies) {
    const Bitboard empties = position.empties();
    // With the empties, these two tell the six states of a square apart.
    const Bitboard mine = position.player | moves;
    const Bitboard theirs = position.opponent | replies;
    const auto [top, bottom] = edgeRows(outerRows(mine), outerRows(theirs), outerRows(empties));
    const auto [left, right] =
        edgeRows(outerColumns(mine), outerColumns(theirs), outerColumns(empties));
    return {kEmptiesRow + count(empties),
            kMobilityRow + std::min(count(moves), kMostMoves) * (kMostMoves + 1) +
                std::min(count(replies), kMostMoves),
            quadrantRow<0>(empties, moves, replies),
            quadrantRow<1>(empties, moves, replies),
            quadrantRow<2>(empties, moves, replies),
            quadrantRow<3>(empties, moves, replies),
            top,
            bottom,
            left,
            right};
  }

 private:
  // Its empties, its moves by who has them, and who can take its corner and its X square.
  template <Symmetry Corner>
  [[gnu::always_inline]] static int quadrantRow(Bitboard empties, Bitboard moves,
                                                Bitboard replies) {
    constexpr Bitboard kQuadrant = transformSet(0x0f0f0f0f, Corner);
    const int open = count(empties & kQuadrant);
    int row = std::min(open, 6 + (open & 1));
    for (const Bitboard set : {moves & ~replies, replies & ~moves, moves & replies}) {
      row = row * 4 + std::min(count(set & kQuadrant), 3);
    }
    for (const Square square : {transformSquare(0, Corner), transformSquare(9, Corner)}) {
      row = row * 4 + static_cast<int>((moves >> square & 1) * 2 + (replies >> square & 1));
    }
    return kQuadrantRow + row;
  }

  // Two opposite edges, one in the lowest byte of each half.
  static std::uint64_t outerRows(Bitboard set) { return (set & 0xff) | (set >> 56 << 32); }
  static std::uint64_t outerColumns(Bitboard set) {
    return packColumnA(set) | std::uint64_t{packColumnA(set >> 7)} << 32;
  }

  // An edge has 6^8 states, of which few are common, so they are hashed to fewer rows.
  [[gnu::always_inline]] static std::array<int, 2> edgeRows(std::uint64_t mine,
                                                            std::uint64_t theirs,
                                                            std::uint64_t empties) {
    const std::uint64_t keys = mine | theirs << 8 | empties << 16;
    const std::uint64_t mirrored = transformSet(keys, 1);
    const auto row = [](std::uint64_t key, std::uint64_t mirror) {
      const std::uint64_t least =
          std::min(static_cast<std::uint32_t>(key), static_cast<std::uint32_t>(mirror));
      return kEdgeRow + static_cast<int>(least * 0x9e3779b97f4a7c15 >> (64 - kEdgeBits));
    };
    return {row(keys, mirrored), row(keys >> 32, mirrored >> 32)};
  }
};

}  // namespace kaeshi::impl
