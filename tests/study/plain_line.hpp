#pragma once

// A line and the facts about its boards, worked out square by square on the plain array.

#include <map>
#include <string>
#include <vector>

#include "support/array_board.hpp"

namespace kaeshi::impl {

// Each list has an entry for the start, and then one for each disc placed.
struct PlainLine {
  std::vector<ArrayBoard> boards;
  std::vector<Square> moves{kNoMove};
  std::vector<int> colors{0};

  PlainLine(Position start, const std::vector<Square>& line) : boards{ArrayBoard(start)} {
    int color = ArrayBoard::kMover;
    for (const Square move : line) {
      if (move != kPass) {
        ArrayBoard next = boards.back();
        next.play(color, move);
        boards.push_back(next);
        moves.push_back(move);
        colors.push_back(color);
      }
      color = 3 - color;
    }
  }

  [[nodiscard]] bool reaches(int step) const { return step < std::ssize(moves); }
  [[nodiscard]] bool startsWith(const std::vector<Square>& first) const {
    return first.size() < moves.size() && std::equal(first.begin(), first.end(), moves.begin() + 1);
  }
};

// Of "a1 b2" or "a1-b2".
inline std::vector<Square> squaresIn(const std::string& text) {
  std::vector<Square> squares;
  for (std::size_t at = 0; at < text.size(); at += 3) {
    squares.push_back(text[at] - 'a' + 8 * (text.at(at + 1) - '1'));
  }
  return squares;
}

inline Bitboard setOf(const std::vector<Square>& squares) {
  Bitboard set = 0;
  for (const Square square : squares) set |= bit(square);
  return set;
}

inline bool isPlainCorner(Square square) { return square % 8 % 7 == 0 && square / 8 % 7 == 0; }

// A straight line of squares, both ends included.
inline std::vector<Square> plainSpan(Square from, Square to) {
  const int step = std::clamp(to % 8 - from % 8, -1, 1) + 8 * std::clamp(to / 8 - from / 8, -1, 1);
  std::vector<Square> squares{from};
  while (squares.back() != to) squares.push_back(squares.back() + step);
  return squares;
}

// `square` is on an edge, and is no corner.
inline std::vector<Square> plainEdgeThrough(Square square) {
  if (square / 8 % 7 == 0) return plainSpan(square / 8 * 8, square / 8 * 8 + 7);
  return plainSpan(square % 8, square % 8 + 56);
}

inline int discsOn(const ArrayBoard& board, const std::vector<Square>& squares, int color) {
  return count(board.squaresOf(color) & setOf(squares));
}

inline bool plainlyTouch(Square one, Square two) {
  return one != two && std::abs(one % 8 - two % 8) <= 1 && std::abs(one / 8 - two / 8) <= 1;
}

inline Bitboard plainFrontier(const ArrayBoard& board, int color) {
  Bitboard discs = 0;
  for (const Square empty : SquaresOf(board.squaresOf(0))) {
    for (Square square = 0; square < 64; ++square) {
      if (board.cells[square] == color && plainlyTouch(square, empty)) discs |= bit(square);
    }
  }
  return discs;
}

inline Bitboard plainRegionOf(const ArrayBoard& board, Square first) {
  std::vector<Square> region{first};
  for (std::size_t at = 0; at < region.size(); ++at) {
    for (const Square empty : SquaresOf(board.squaresOf(0) & ~setOf(region))) {
      if (plainlyTouch(empty, region[at])) region.push_back(empty);
    }
  }
  return setOf(region) & board.squaresOf(0);
}

inline Bitboard plainOpened(ArrayBoard board, int color, Square move) {
  const Bitboard before = board.moves(3 - color);
  board.play(color, move);
  return board.moves(3 - color) & ~before;
}

inline Bitboard plainFrontierTurned(ArrayBoard board, int color, Square move) {
  const Bitboard before = board.squaresOf(3 - color);
  board.play(color, move);
  return plainFrontier(board, color) & before;
}

inline Bitboard plainSafeMoves(const ArrayBoard& board, int color) {
  Bitboard safe = 0;
  for (const Square move : SquaresOf(board.moves(color))) {
    const Bitboard opened = plainOpened(board, color, move);
    bool risky = false;
    for (const auto& [corner, beside] : {std::pair{0, 9}, {7, 14}, {56, 49}, {63, 54}}) {
      risky = risky || contains(opened, corner) || (move == beside && board.cells[corner] == 0);
    }
    if (!risky) safe |= bit(move);
  }
  return safe;
}

// Whether discs dropped on the first row, by either side in any order, can turn the one at `place`.
inline bool canTurnInRow(const ArrayBoard& row, int place) {
  static std::map<std::pair<Position, int>, bool> known;
  const std::pair key(row.position(), place);
  if (known.contains(key)) return known[key];
  for (int square = 0; square < 8; ++square) {
    for (int color = 1; color <= 2 && row.cells[square] == 0; ++color) {
      ArrayBoard next = row;
      next.play(color, square);
      next.cells[square] = color;
      if (next.cells[place] != row.cells[place] || canTurnInRow(next, place)) {
        return known[key] = true;
      }
    }
  }
  return known[key] = false;
}

// The corners, the edge discs that no play along the edge turns, and each inner disc that has a
// full line or a stable neighbour along every axis.
inline Bitboard plainStable(const ArrayBoard& board, int color) {
  Bitboard stable = 0;
  for (const Square inside : {1, 8, 15, 57}) {
    const std::vector<Square> edge = plainEdgeThrough(inside);
    ArrayBoard row(Position{});
    for (int place = 0; place < 8; ++place) row.cells[place] = board.cells[edge[place]];
    for (int place = 0; place < 8; ++place) {
      if (row.cells[place] == color && !canTurnInRow(row, place)) stable |= bit(edge[place]);
    }
  }
  const auto isHeld = [&](Square square, int dx, int dy) {
    bool full = true;
    for (int far = -7; far <= 7; ++far) {
      full = full && board.at(square % 8 + far * dx, square / 8 + far * dy) != 0;
    }
    return full || contains(stable, square + dx + 8 * dy) || contains(stable, square - dx - 8 * dy);
  };
  for (Bitboard before = ~stable; before != stable;) {
    before = stable;
    for (const Square square : SquaresOf(board.squaresOf(color) & ~kEdges)) {
      if (isHeld(square, 1, 0) && isHeld(square, 0, 1) && isHeld(square, 1, 1) &&
          isHeld(square, -1, 1)) {
        stable |= bit(square);
      }
    }
  }
  return stable;
}

}  // namespace kaeshi::impl
