#include "game/replay.hpp"

#include "base/error.hpp"
#include "base/text.hpp"

namespace kaeshi::impl {
namespace {

std::string whatIsLegal(Board board) {
  if (isGameOver(board.position)) return "the game is over";
  std::string text;
  if (mustPass(board.position)) {
    text = std::string(colorTitle(board.toMove)) + " must pass, and then ";
    board = board.played(kPass);
  }
  text += std::string(colorTitle(board.toMove)) + " can play";
  for (const Square square : SquaresOf(legalMoves(board.position))) text += " " + moveName(square);
  return text;
}

[[noreturn]] void refuse(const Board& board, Square move, std::optional<Color> side, int number) {
  const std::string owner = side ? std::string(colorTitle(*side)) + "'s " : "";
  const std::string name = owner + (move >= 0 && move <= kPass ? moveName(move) : "off the board");
  const std::string numbered = "move " + std::to_string(number) + " (" + name + ")";
  throw Error((number == 0 ? name : numbered) + " is illegal: " + whatIsLegal(board));
}

std::optional<Board> placeDisc(const Board& board, Square move, std::optional<Color> side) {
  if (side.value_or(board.toMove) != board.toMove) return std::nullopt;
  if (move < 0 || move >= kSquares || !contains(board.position.empties(), move)) {
    return std::nullopt;
  }
  const Bitboard flipped = flips(board.position, move);
  if (flipped == 0) return std::nullopt;
  return Board{board.position.played(move, flipped), other(board.toMove)};
}

}  // namespace

std::optional<ReplayStep> tryMove(const Board& board, Square move, std::optional<Color> side) {
  if (const auto after = placeDisc(board, move, side)) return ReplayStep{*after, false};
  if (!mustPass(board.position)) return std::nullopt;
  const Board passed = board.played(kPass);
  if (move == kPass && side != passed.toMove) return ReplayStep{passed, false};
  if (const auto after = placeDisc(passed, move, side)) return ReplayStep{*after, true};
  return std::nullopt;
}

ReplayStep replayMove(const Board& board, Square move, std::optional<Color> side, int number) {
  if (const auto step = tryMove(board, move, side)) return *step;
  refuse(board, move, side, number);
}

std::optional<Square> parseMove(std::string_view name) {
  if (const auto square = parseSquare(name)) return square;
  for (const std::string_view pass : {"pass", "pa", "ps", "-", "--", "@@@@"}) {
    if (equalsIgnoringCase(name, pass)) return kPass;
  }
  return std::nullopt;
}

std::string_view colorTitle(Color color) { return color == Color::Black ? "Black" : "White"; }

}  // namespace kaeshi::impl
