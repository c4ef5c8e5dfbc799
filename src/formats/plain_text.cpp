#include "formats/plain_text.hpp"

#include <array>

#include "base/error.hpp"
#include "base/text.hpp"
#include "formats/board_text.hpp"
#include "formats/codes.hpp"
#include "formats/detect.hpp"
#include "formats/move_lexer.hpp"
#include "game/limits.hpp"
#include "game/replay.hpp"

namespace kaeshi::impl {
namespace {

// A line this long hardly fits both a new game and the one above by chance.
constexpr std::size_t kTellingMoves = 4;
// How far the lines of one board, or lines cut inside squares, may stretch.
constexpr std::size_t kMaxWrappedBytes = 2048;

std::string_view withoutComment(std::string_view line) {
  for (std::size_t i = 0; i < line.size(); ++i) {
    const char c = line[i];
    if (c != '%' && c != '#' && c != '/') continue;
    if (i > 0 && !isSpace(line[i - 1]) && line[i - 1] != ';') continue;
    const char next = charAt(line, i + 1);
    // "Game #2: f5d6" holds no comment.
    if (c == '%' || (c == '#' && !isDigit(next)) || (c == '/' && next == '/')) {
      return line.substr(0, i);
    }
  }
  return line;
}

// A rule, a fence, a lone quote or the column letters above a board.
bool isDecoration(std::string_view line) {
  const std::size_t marks =
      skipWhile(line, 0, [](char c) { return isOneOf(c, "-=_*~`\"'[],.>+| \t"); });
  return marks == line.size() || equalsIgnoringCase(compacted(line), "abcdefgh");
}

bool isHeading(std::string_view line) {
  const std::string text = lowered(line);
  const std::size_t start = skipWhile(text, 0, [](char c) { return isAscii(c) && !isLetter(c); });
  const std::string word = text.substr(start, skipWhile(text, start, isLetter) - start);
  constexpr std::array kOpeners = {"game",  "round",  "match", "problem", "puzzle", "black",
                                   "white", "result", "score", "draw",    "date",   "event"};
  constexpr std::array kBetweenPlayers = {" vs ", " vs. ", " v ", " v. ", " - ", "対"};
  return text.starts_with('#') || text.starts_with("第") ||
         std::find(kOpeners.begin(), kOpeners.end(), word) != kOpeners.end() ||
         std::any_of(kBetweenPlayers.begin(), kBetweenPlayers.end(),
                     [&](const char* mark) { return text.find(mark) != std::string::npos; });
}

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

void PlainTextReader::sawGame() {
  previous_ = Previous::Game;
  titleAllowed_ = false;
}

PlainTextReader::Line PlainTextReader::lineAt(std::size_t offset) {
  Line line;
  std::string text;
  while (true) {
    const std::string_view raw = stream_.lineAt(offset + line.size);
    line.size += raw.size() + 1;
    line.tooLong = line.size > kMaxLineBytes + 1;
    if (line.tooLong) return line;
    text += foldToAscii(raw);
    const bool mayBeCut = text.size() > 1 && text.size() < kMaxWrappedBytes &&
                          isOneOf(toLower(text.back()), "abcdefgh") &&
                          !isLetter(text[text.size() - 2]) && withoutComment(text) == text &&
                          !isDecoration(text) && readMoveLine(text).stray.size() == 1;
    if (!mayBeCut) break;
    if (!completesSquare(text.back(), foldToAscii(stream_.lineAt(offset + line.size)))) break;
  }
  line.text = trimmed(withoutComment(text));
  return line;
}

std::optional<PlainTextReader::FollowingMoves> PlainTextReader::movesAt(std::size_t offset) {
  constexpr int kMostLinesBetween = 8;
  bool afterGap = false;
  for (int i = 0; i <= kMostLinesBetween && stream_.has(offset); ++i) {
    if (findRecordStart(stream_, offset)) break;
    const Line line = lineAt(offset);
    offset += line.size;
    if (line.tooLong || looksLikeCells(line.text)) break;
    if (line.text != "--" && isDecoration(line.text)) {
      afterGap = true;
      continue;
    }
    MoveLine moves = readMoveLine(line.text);
    if (moves.kind == MoveLine::Kind::Numbers) continue;
    if (moves.kind == MoveLine::Kind::Prose || moves.labelled) break;
    return FollowingMoves{std::move(moves), offset, afterGap};
  }
  return std::nullopt;
}

PlainTextReader::Join PlainTextReader::joinByLaterLines(Board continued, Board fresh,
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

PlainTextReader::Join PlainTextReader::joinOf(const Game& game, const FollowingMoves& next,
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

void PlainTextReader::skipRestOfBadGame(Bitboard written, bool wrapped) {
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

void PlainTextReader::readWrapped(Game& game, MoveLine line, bool wrapped) {
  Bitboard written = 0;
  for (NodeId at = kRoot;; wrapped = true) {
    written |= squaresWritten(line);
    try {
      at = playLine(game, at, line);
    } catch (const Error&) {
      skipRestOfBadGame(written, wrapped);
      throw;
    }
    if (isGameOver(game.node(at).board.position)) return;
    std::optional<FollowingMoves> next = movesAt(0);
    if (!next) return;
    const Join join = joinOf(game, *next, wrapped);
    if (join == Join::StartsAnew) {
      oneGameALine_ = !wrapped && !next->afterGap;
      return;
    }
    const std::int64_t number = stream_.line();
    stream_.skip(next->end);
    if (join == Join::Ambiguous) {
      throw Error(codes::kAmbiguousLine, number);
    }
    line = std::move(next->line);
  }
}

PlainTextReader::BoardLines PlainTextReader::boardLines(const Line& first) {
  BoardLines board{.run = scanCells(first.text, 1), .end = first.size};
  CellRun& run = board.run;
  const std::size_t width = run.cells.size();
  std::size_t at = board.end;
  while (run.cells.size() <= kSquares && run.rest.empty() && !run.endsInSide &&
         at < kMaxWrappedBytes && stream_.has(at)) {
    const Line line = lineAt(at);
    at += line.size;
    CellRun more = scanCells(line.text, board.rows + 1);
    if (more.cells.empty() && !line.tooLong && isDecoration(line.text)) continue;
    const std::size_t total = run.cells.size() + more.cells.size();
    board.overflows = total > kSquares + 1;
    if (more.cells.empty() || board.overflows) break;
    board.even = board.even && (more.cells.size() == width || total >= kSquares);
    run = {run.cells + more.cells, std::move(more.rest), more.endsInSide || more.cells.size() == 1};
    board.end = at;
    ++board.rows;
  }
  return board;
}

bool PlainTextReader::readBoard(Record& record, const Line& first) {
  const BoardLines board = boardLines(first);
  const CellRun& run = board.run;
  // A line of dashes is a rule, unless it starts a board.
  const bool complete = run.cells.size() == kSquares + 1 && board.even;
  if (!complete && isDecoration(first.text) && (board.overflows || isDecoration(run.cells))) {
    stream_.skip(first.size);
    titleAllowed_ = previous_ != Previous::Position;
    return false;
  }
  stream_.skip(board.end);
  previous_ = Previous::Position;
  titleAllowed_ = false;
  record.game = Game(boardFromCells(run));
  if (!board.even) throw Error(codes::kUnevenRows);

  const std::string_view rest = trimmed(std::string_view(run.rest).substr(0, run.rest.find('#')));
  if (looksLikeScores(rest)) {
    record.expected = readExpectedScores(rest, record.game.start());
  } else if (rest != ";") {
    readWrapped(record.game, readMoves(rest), board.rows > 1);
  }
  return true;
}

void PlainTextReader::requireTitle(const Line& line) {
  if (isHeading(line.text)) return;
  if (titleAllowed_) {
    // OBF has comments for its titles, so other text there is a problem that would go unsolved.
    const std::string below = lineAt(0).text;
    const bool aboveObf = isOneOf(';', below) && looksLikeCells(below);
    if (!aboveObf && (previous_ == Previous::Nothing || stream_.has(stream_.afterSpace(0)))) return;
  }
  throw Error(codes::kNotAGameOrBoard, excerpt(line.text));
}

bool PlainTextReader::read(Record& record) {
  if (startsIgnoringCase(trimmed(stream_.lineAt(0)), "% End of the endgame script")) ended_ = true;
  const Line line = lineAt(0);
  if (line.tooLong) {
    stream_.skipLine();
    throw Error(codes::kLineTooLong, kMaxLineBytes >> 10);
  }
  if (looksLikeCells(line.text)) return readBoard(record, line);
  stream_.skip(line.size);
  if (isDecoration(line.text)) {
    titleAllowed_ = previous_ != Previous::Position;
    return false;
  }
  MoveLine moves = readMoveLine(line.text);
  if (moves.kind == MoveLine::Kind::Numbers && previous_ == Previous::Game) return false;
  if (moves.kind != MoveLine::Kind::Moves) {
    requireTitle(line);
    return false;
  }
  sawGame();
  readWrapped(record.game, std::move(moves), false);
  return true;
}

}  // namespace kaeshi::impl
