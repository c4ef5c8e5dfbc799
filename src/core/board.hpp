#pragma once

#include <string>

#include "core/position.hpp"

namespace kaeshi::impl {

enum class Color : std::uint8_t { Black, White };

constexpr Color other(Color color) { return color == Color::Black ? Color::White : Color::Black; }

// A position with its colours.
struct Board {
  Position position = Position::start();
  Color toMove = Color::Black;

  static constexpr Board fromDiscs(Bitboard black, Bitboard white, Color toMove) {
    return {toMove == Color::Black ? Position{black, white} : Position{white, black}, toMove};
  }

  [[nodiscard]] constexpr Bitboard discs(Color color) const {
    return color == toMove ? position.player : position.opponent;
  }
  // `move` must be legal; it may be kPass.
  [[nodiscard]] Board played(Square move) const { return {play(position, move), other(toMove)}; }

  constexpr bool operator==(const Board&) const = default;
};

// 64 cells of X, O and -, a space, and the side to move.
inline std::string toString(const Board& board) {
  std::string text(kSquares, '-');
  for (const Square square : SquaresOf(board.discs(Color::Black))) text[square] = 'X';
  for (const Square square : SquaresOf(board.discs(Color::White))) text[square] = 'O';
  return text + (board.toMove == Color::Black ? " X" : " O");
}

}  // namespace kaeshi::impl
