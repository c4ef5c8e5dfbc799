#include "game/replay.hpp"

#include "base/error.hpp"
#include "base/text.hpp"
#include "game/codes.hpp"

namespace kaeshi::impl {
namespace {

std::string legalMoveNames(const Position& position) {
  std::string names;
  for (const Square square : SquaresOf(legalMoves(position))) names += " " + moveName(square);
  return names.substr(1);
}

Message whatIsLegal(const Board& board) {
  if (isGameOver(board.position)) return Message(codes::kNoMovesLeft);
  const Message mover = colorMessage(board.toMove);
  if (!mustPass(board.position))
    return Message(codes::kSideCanPlay, mover, legalMoveNames(board.position));
  return Message(codes::kSideMustPass, mover, colorMessage(other(board.toMove)),
                 legalMoveNames(board.position.passed()));
}

[[noreturn]] void refuse(const Board& board, Square move, std::optional<Color> side, int number) {
  Message name = move >= 0 && move <= kPass ? Message::verbatim(moveName(move))
                                            : Message(codes::kMoveOffBoard);
  if (side) name = Message(codes::kMoveOfSide, colorMessage(*side), name);
  if (number == 0) throw Error(codes::kIllegalUnnumberedMove, name, whatIsLegal(board));
  throw Error(codes::kIllegalMove, number, name, whatIsLegal(board));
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

Message colorMessage(Color color) {
  return Message(color == Color::Black ? codes::kBlackSide : codes::kWhiteSide);
}

}  // namespace kaeshi::impl
