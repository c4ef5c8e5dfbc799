#include "formats/wrapped_moves.hpp"

#include "base/error.hpp"
#include "formats/board_text.hpp"
#include "formats/codes.hpp"
#include "formats/detect.hpp"
#include "formats/grid_row.hpp"
#include "formats/text_line.hpp"
#include "game/replay.hpp"

namespace kaeshi::impl {
namespace {

// A line this long hardly fits both a new game and the one above by chance.
constexpr std::size_t kTellingMoves = 4;

struct LineFit {
  std::size_t moves = 0;
  bool whole = false;
  Board board;
};

LineFit fitLine(const Board& from, const MoveLine& line) {
  LineFit fit{.board = from};
  for (const auto& [move, side] : line.moves) {
    const std::optional<ReplayStep> step = tryMove(fit.board, move, side);
    if (!step && (move != kPass || !isGameOver(fit.board.position))) return fit;
    if (step) fit.board = step->board;
    ++fit.moves;
  }
  fit.whole = line.stray.empty();
  return fit;
}

Bitboard squaresWritten(const MoveLine& line) {
  Bitboard squares = 0;
  for (const WrittenMove& each : line.moves) squares |= each.move == kPass ? 0 : bit(each.move);
  return squares;
}

// For a line that is legal nowhere: the rest of a game repeats no square, but for a typo.
bool looksLikeRest(const MoveLine& line, Bitboard written, bool wrapped) {
  if (count(squaresWritten(line) & written) > 1) return false;
  const auto lineAbove = static_cast<std::size_t>(count(written));
  const bool halfMove = line.moves.empty() && line.stray.size() == 1;
  return wrapped || halfMove || line.firstNumber > 1 ||
         (line.moves.size() >= kTellingMoves && lineAbove >= kTellingMoves);
}

}  // namespace

std::optional<WrappedMoveReader::FollowingMoves> WrappedMoveReader::movesAt(std::size_t offset) {
  constexpr int kMostLinesBetween = 8;
  bool afterGap = false;
  for (int i = 0; i <= kMostLinesBetween && stream_.has(offset); ++i) {
    if (findRecordStart(stream_, offset)) break;
    const TextLine line = textLineAt(stream_, offset);
    offset += line.size;
    if (line.tooLong || looksLikeCells(line.text) || mayStartGrid(line.text)) break;
    if (line.text != "--" && isDecoration(line.text)) {
      afterGap = true;
      continue;
    }
    MoveLine moves = readMoveLine(line.text);
    if (moves.kind == MoveLine::Kind::Numbers) continue;
    if (moves.kind == MoveLine::Kind::Prose || !moves.label.empty()) break;
    return FollowingMoves{std::move(moves), offset, afterGap};
  }
  return std::nullopt;
}

WrappedMoveReader::Join WrappedMoveReader::joinByLaterLines(Board continued, Board fresh,
                                                            std::size_t offset) {
  for (int i = 0; i < kSquares; ++i) {
    const std::optional<FollowingMoves> next = movesAt(offset);
    if (!next) break;
    const LineFit afterContinued = fitLine(continued, next->line);
    const LineFit afterFresh = fitLine(fresh, next->line);
    if (afterContinued.whole != afterFresh.whole) {
      return afterContinued.whole ? Join::Continues : Join::StartsAnew;
    }
    if (!afterContinued.whole) {
      if (fitLine({}, next->line).whole && !next->afterGap) return Join::StartsAnew;
      break;
    }
    continued = afterContinued.board;
    fresh = afterFresh.board;
    offset = next->end;
  }
  return Join::Ambiguous;
}

WrappedMoveReader::Join WrappedMoveReader::joinOf(const Game& game, const FollowingMoves& next,
                                                  bool wrapped) {
  const auto continuesIf = [](bool yes) { return yes ? Join::Continues : Join::StartsAnew; };
  const MoveLine& line = next.line;
  const Board& board = game.lastBoard();
  const LineFit continued = fitLine(board, line);
  const LineFit fresh = fitLine({}, line);
  const auto played = static_cast<std::size_t>(game.moveNumber(game.last()));

  if (continued.whole && (!fresh.whole || played == 0)) return Join::Continues;
  if (fresh.whole && line.firstNumber == 1) return Join::StartsAnew;
  if (continued.whole) {
    if (line.firstNumber > 1 || (wrapped && !next.afterGap)) return Join::Continues;
    if (oneGameALine_) return Join::StartsAnew;
    const bool isTail = !next.afterGap && played >= 2 * kTellingMoves && line.moves.size() < played;
    if (isTail) return Join::Continues;
    const Join join = joinByLaterLines(continued.board, fresh.board, next.end);
    return next.afterGap && join == Join::Ambiguous ? Join::StartsAnew : join;
  }
  if (next.afterGap) return Join::StartsAnew;
  if (fresh.whole) return continuesIf(wrapped && line.moves.size() == 1);
  if (continued.moves != fresh.moves) return continuesIf(continued.moves > fresh.moves);
  const Bitboard written = game.start().position.empties() & ~board.position.empties();
  return continuesIf(looksLikeRest(line, written, wrapped));
}

void WrappedMoveReader::skipRestOfBadGame(Bitboard written, bool wrapped) {
  while (const std::optional<FollowingMoves> next = movesAt(0)) {
    const MoveLine& line = next->line;
    const LineFit fresh = fitLine({}, line);
    const bool startsAnew = fresh.moves >= kTellingMoves ||
                            (fresh.whole && line.firstNumber == 1) ||
                            (fresh.whole && !wrapped && line.firstNumber == 0);
    if (next->afterGap || startsAnew || !looksLikeRest(line, written, wrapped)) return;
    written |= squaresWritten(line);
    wrapped = true;
    stream_.skip(next->end);
  }
}

std::string WrappedMoveReader::read(Game& game, MoveLine line, bool wrapped) {
  Bitboard written = 0;
  for (NodeId at = kRoot;; wrapped = true) {
    written |= squaresWritten(line);
    try {
      at = playLine(game, at, line);
    } catch (const Error&) {
      skipRestOfBadGame(written, wrapped);
      throw;
    }
    if (!line.verdict.empty() || isGameOver(game.node(at).board.position)) return line.verdict;
    std::optional<FollowingMoves> next = movesAt(0);
    if (!next) return {};
    const Join join = joinOf(game, *next, wrapped);
    if (join == Join::StartsAnew) {
      oneGameALine_ = !wrapped && !next->afterGap;
      return {};
    }
    const std::int64_t number = stream_.line();
    stream_.skip(next->end);
    if (join == Join::Ambiguous) {
      throw Error(codes::kAmbiguousLine, number);
    }
    line = std::move(next->line);
  }
}

}  // namespace kaeshi::impl
