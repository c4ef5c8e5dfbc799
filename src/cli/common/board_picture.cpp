#include "cli/common/board_picture.hpp"

#include <fmt/core.h>

#include <cmath>

#include "game/replay.hpp"
#include "study/wording.hpp"

namespace kaeshi::impl {
namespace {

// From the 256-colour palette, whose entries themes leave alone.
constexpr int kFeltColor = 28;
constexpr int kLastMoveColor = 136;
constexpr int kBlackDiscColor = 16;
constexpr int kWhiteDiscColor = 231;
constexpr int kGridColor = 22;
constexpr int kLegalMoveColor = 157;
constexpr int kBestMoveColor = 226;

// Three columns wide.
struct Cell {
  std::string text;
  int ink = kGridColor;
  int paper = kFeltColor;
  // In the first column, unseen. A copy loses the colours, and this tells its discs apart.
  std::string hidden{};
};

std::string paintCell(const Cell& cell, bool inColor) {
  if (!inColor) return cell.text;
  const std::string hidden =
      cell.hidden.empty()
          ? ""
          : fmt::format("\x1b[8;38;5;{0};48;5;{0}m{1}\x1b[0m", cell.paper, cell.hidden);
  return fmt::format("{}\x1b[38;5;{};48;5;{}m{}\x1b[0m", hidden, cell.ink, cell.paper, cell.text);
}

Cell discCell(Color color, bool isLastMove, bool inColor) {
  const bool black = color == Color::Black;
  if (!inColor) return {fmt::format(fmt::runtime(isLastMove ? "({})" : " {} "), black ? 'X' : 'O')};
  return {"● ", black ? kBlackDiscColor : kWhiteDiscColor, isLastMove ? kLastMoveColor : kFeltColor,
          black ? "X" : "O"};
}

Cell cellAt(const BoardPicture& picture, Square square, bool inColor) {
  for (const Color color : {Color::Black, Color::White}) {
    if (contains(picture.board.discs(color), square)) {
      return discCell(color, square == picture.lastMove, inColor);
    }
  }
  for (const Line& hint : picture.hints) {
    if (hint.move != square) continue;
    return {fmt::format("{:^3}", scoreText(std::round(hint.score), true)),
            hint.score == picture.hints.front().score ? kBestMoveColor : kLegalMoveColor};
  }
  if (isLegal(picture.board.position, square)) return {inColor ? " + " : " * ", kLegalMoveColor};
  return {inColor ? " · " : " . "};
}

}  // namespace

std::string drawBoard(const BoardPicture& picture, bool inColor) {
  std::string text = "    a  b  c  d  e  f  g  h\n";
  for (int row = 0; row < 8; ++row) {
    text += fmt::format(" {} ", row + 1);
    for (int column = 0; column < 8; ++column) {
      text += paintCell(cellAt(picture, squareAt(column, row), inColor), inColor);
    }
    if (row < std::ssize(picture.captions)) text += "   " + picture.captions[row];
    if (row == 7 && !isGameOver(picture.board.position)) {
      text += fmt::format("   {} to move", colorTitle(picture.board.toMove));
    }
    text += '\n';
  }
  return text;
}

std::string drawDisc(Color color, bool inColor) {
  return paintCell(discCell(color, false, inColor), inColor);
}

}  // namespace kaeshi::impl
