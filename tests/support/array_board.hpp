#pragma once

// The rules on a plain array, sharing no code with the kernels that are tested against it.

#include <algorithm>

#include "core/position.hpp"

namespace kaeshi::impl {

struct ArrayBoard {
  static constexpr int kMover = 1;
  static constexpr int kOther = 2;
  static constexpr int kOffBoard = -1;

  int cells[64] = {};

  explicit ArrayBoard(Position position) {
    for (int square = 0; square < 64; ++square) {
      if ((position.player >> square & 1) != 0) cells[square] = kMover;
      if ((position.opponent >> square & 1) != 0) cells[square] = kOther;
    }
  }

  [[nodiscard]] int at(int x, int y) const {
    return x < 0 || x > 7 || y < 0 || y > 7 ? kOffBoard : cells[y * 8 + x];
  }

  [[nodiscard]] Bitboard squaresOf(int cell) const {
    Bitboard set = 0;
    for (int square = 0; square < 64; ++square) {
      if (cells[square] == cell) set |= Bitboard{1} << square;
    }
    return set;
  }

  [[nodiscard]] int countOf(int cell) const {
    int total = 0;
    for (const int each : cells) total += each == cell ? 1 : 0;
    return total;
  }

  [[nodiscard]] Position position() const { return {squaresOf(kMover), squaresOf(kOther)}; }

  // How many discs `color` would turn from a square in one direction.
  [[nodiscard]] int run(int color, int square, int dx, int dy) const {
    int x = square % 8 + dx;
    int y = square / 8 + dy;
    int length = 0;
    for (; at(x, y) == 3 - color; x += dx, y += dy) ++length;
    return at(x, y) == color ? length : 0;
  }

  // Returns the discs turned; 0, with no change, if the move is illegal.
  int play(int color, int square) {
    if (cells[square] != 0) return 0;
    int turned = 0;
    for (int dy = -1; dy <= 1; ++dy) {
      for (int dx = -1; dx <= 1; ++dx) {
        const int length = run(color, square, dx, dy);
        for (int step = 1; step <= length; ++step) cells[square + step * (dy * 8 + dx)] = color;
        turned += length;
      }
    }
    if (turned > 0) cells[square] = color;
    return turned;
  }

  [[nodiscard]] Bitboard moves(int color) const {
    Bitboard legal = 0;
    for (int square = 0; square < 64; ++square) {
      if (cells[square] != 0) continue;
      if (ArrayBoard(*this).play(color, square) > 0) legal |= Bitboard{1} << square;
    }
    return legal;
  }

  [[nodiscard]] int finalScore(int color) const {
    const int mine = countOf(color);
    const int theirs = countOf(3 - color);
    if (mine == theirs) return 0;
    return mine > theirs ? 64 - 2 * theirs : 2 * mine - 64;
  }

  // Plain minimax, with no pruning.
  [[nodiscard]] int minimax(int color, bool afterPass = false) const {
    int best = -99;
    for (int square = 0; square < 64; ++square) {
      if (cells[square] != 0) continue;
      ArrayBoard next = *this;
      if (next.play(color, square) > 0) best = std::max(best, -next.minimax(3 - color));
    }
    if (best != -99) return best;
    return afterPass ? finalScore(color) : -minimax(3 - color, true);
  }
};

}  // namespace kaeshi::impl
