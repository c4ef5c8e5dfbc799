#include "formats/board_text.hpp"

#include "base/error.hpp"
#include "base/text.hpp"
#include "formats/codes.hpp"
#include "formats/fields.hpp"
#include "game/replay.hpp"

namespace kaeshi::impl {
namespace {

constexpr std::string_view kBlackCells = "Xx*Bb";
constexpr std::string_view kWhiteCells = "OoWw1";
constexpr std::string_view kEmptyCells = "-._";
constexpr std::size_t kRowCells = 8;

// The size of "Black", "White to move" or "to play: Black" at the start, and its cell.
std::pair<std::size_t, char> sideInWords(std::string_view text) {
  std::size_t end = 0;
  char side = '\0';
  std::size_t at = 0;
  while (true) {
    at = skipWhile(text, at, [](char c) { return isOneOf(c, " :()"); });
    const std::size_t wordEnd = skipWhile(text, at, isLetter);
    const std::string word = lowered(text.substr(at, wordEnd - at));
    if (side == '\0' && (word == "black" || word == "x" || word == "b")) {
      side = 'X';
    } else if (side == '\0' && (word == "white" || word == "o" || word == "w")) {
      side = 'O';
    } else if (word != "to" && word != "move" && word != "play" && word != "turn" &&
               word != "side") {
      break;
    }
    if (isDigit(charAt(text, wordEnd))) return {};
    at = wordEnd;
    end = skipWhile(text, at, [](char c) { return c == '.' || c == ')'; });
  }
  const bool isLoneLetter = std::count_if(text.begin(), text.begin() + end, isLetter) == 1;
  return {side == '\0' || isLoneLetter ? 0 : end, side};
}

// Whether what follows the 64 cells only starts like a side to move: "16", or "Wing Variation".
bool isOtherThanSide(std::string_view text, std::string_view cells) {
  const std::size_t digits = text.starts_with('-') ? 1 : 0;
  const std::string_view number = text.substr(0, skipWhile(text, digits, isDigit));
  if (number == "0") return cells.find_first_of("01") == std::string_view::npos;
  if (number.size() > digits) return number != "1";
  const std::size_t letters = skipWhile(text, 0, isLetter);
  return letters > 1 && !parseSquare(text.substr(1, 2)) && toLower(text[1]) != 'p';
}

// GGS and GGF put the size first: "BO[8 ".
std::string_view withoutBoardSize(std::string_view line) {
  const std::size_t size = skipWhile(line, line.starts_with("BO[") ? 2 : 0, isCellGap);
  return line.substr(size).starts_with("8 ") ? line.substr(size + 1) : line;
}

// Egaroucid's 0 is black, beside its 1; Zebra's is white, beside its X.
Color colorOfZero(std::string_view cells) {
  const bool black = cells.find_first_of(kBlackCells) != std::string_view::npos;
  const bool whiteLetter = cells.find_first_of("OoWw") != std::string_view::npos;
  const bool one = isOneOf('1', cells);
  if (one && !black && !whiteLetter) return Color::Black;
  if (black && !one && !whiteLetter) return Color::White;
  throw Error(codes::kAmbiguousZero);
}

void requireWholeBoard(const CellRun& run) {
  const std::size_t cells = run.cells.size() - (run.endsInSide ? 1 : 0);
  if (run.cells.size() == kSquares + 1) return;
  if (cells == kSquares) {
    if (run.rest.empty()) throw Error(codes::kBoardWithoutSide);
    throw Error(codes::kTextInsteadOfSide, excerpt(run.rest));
  }
  if (cells < kSquares && !run.endsInSide && !run.rest.empty() && run.rest[0] != ';') {
    throw Error(codes::kBadCell, cells + 1, excerpt(run.rest));
  }
  const Message wrongSize(codes::kWrongCellCount, cells);
  if (run.endsInSide && (cells == 36 || cells == 100)) skipOtherGame(wrongSize);
  throw Error(wrongSize);
}

}  // namespace

bool isCell(char c) {
  return isOneOf(c, kBlackCells) || isOneOf(c, kWhiteCells) || isOneOf(c, kEmptyCells) || c == '0';
}

bool isCellGap(char c) { return isSpace(c) || isOneOf(c, "/|,\"'`[]>"); }

CellRun scanCells(std::string_view line) {
  line = withoutBoardSize(trimmed(line));
  CellRun run;
  std::size_t at = 0;
  std::size_t widestGroup = 0;
  std::size_t group = 0;
  for (; at < line.size(); ++at) {
    if (isCellGap(line[at])) {
      group = 0;
      continue;
    }
    const bool sideIsDue = run.cells.size() == kSquares;
    if (const auto [size, side] = group == 0 || sideIsDue ? sideInWords(line.substr(at))
                                                          : std::pair{std::size_t{0}, '\0'};
        size > 0) {
      run.cells += side;
      run.endsInSide = true;
      at += size;
      break;
    }
    if (sideIsDue && group == 0 && isOtherThanSide(line.substr(at), run.cells)) break;
    const bool complete = run.cells.size() > kSquares && group == 0 && run.endsInSide;
    if (complete || !isCell(line[at]) || parseSquare(line.substr(at, 2))) break;
    run.cells += line[at];
    widestGroup = std::max(widestGroup, ++group);
    run.endsInSide = group == 1 && (widestGroup > 1 || sideIsDue);
  }
  run.rest = trimmed(line.substr(at));
  return run;
}

bool looksLikeCells(std::string_view line) {
  constexpr std::size_t kClearlyCells = 12;
  const CellRun run = scanCells(line);
  const auto hasAny = [&](std::string_view set) {
    return run.cells.find_first_of(set) != std::string::npos;
  };
  const bool hasDiscs = hasAny(kBlackCells) || hasAny("OoWw");
  // "--- Round 1 ---" and "*** Final ***" are titles.
  const bool isRule = run.cells.find_first_not_of(charAt(run.cells, 0)) == std::string::npos;
  if (run.rest.empty() || run.rest[0] == ';') {
    return run.cells.size() >= kRowCells - 1 || (hasDiscs && isOneOf('-', run.cells)) ||
           (run.endsInSide && hasDiscs && run.cells.size() > 3);
  }
  if (run.cells.size() >= kClearlyCells && !isRule) return true;
  // A stray character may come early in the board.
  const std::string_view word = trimmed(line).substr(0, trimmed(line).find(' '));
  const auto cells = static_cast<std::size_t>(std::count_if(word.begin(), word.end(), isCell));
  return word.size() >= kSquares / 2 && cells * 4 >= word.size() * 3 &&
         word.find_first_not_of(word[0]) != std::string_view::npos;
}

Board boardFromCells(const CellRun& run) {
  requireWholeBoard(run);
  // A star is a black disc, unless they have a letter: then it marks a legal move.
  const bool starsAreMarks = run.cells.find_first_of("XxBb") < kSquares;
  const auto colorOf = [&](char cell) -> std::optional<Color> {
    if (isOneOf(cell, kEmptyCells)) return std::nullopt;
    if (cell == '0') return colorOfZero(run.cells);
    return isOneOf(cell, kBlackCells) ? Color::Black : Color::White;
  };
  Bitboard black = 0;
  Bitboard white = 0;
  Bitboard marks = 0;
  for (Square square = 0; square < kSquares; ++square) {
    if (starsAreMarks && run.cells[square] == '*') {
      marks |= bit(square);
    } else if (const auto color = colorOf(run.cells[square])) {
      (color == Color::Black ? black : white) |= bit(square);
    }
  }
  const std::optional<Color> side = colorOf(run.cells.back());
  if (!side) throw Error(codes::kBadSideToMove, excerpt(run.cells.substr(kSquares)));
  const Board board = Board::fromDiscs(black, white, *side);
  if (const Bitboard stray = marks & ~legalMoves(board.position); stray != 0) {
    throw Error(codes::kAmbiguousMark, moveName(firstSquare(stray)));
  }
  return board;
}

bool looksLikeScores(std::string_view text) {
  const std::size_t colon = text.find(':');
  if (colon == std::string_view::npos) return false;
  const std::size_t start = skipWhile(text, 0, [](char c) { return c == ';' || isSpace(c); });
  const std::string_view name = trimmed(text.substr(start, colon - start));
  return name.size() == 2 ? !isDigit(name[0]) : equalsIgnoringCase(name, "pass");
}

std::vector<ExpectedScore> readExpectedScores(std::string_view text, const Board& board) {
  constexpr int kFillerScore = -127;
  std::vector<ExpectedScore> scores;
  for (const std::string_view entry : splitAt(text, ';')) {
    if (skipWhile(entry, 0, isCellGap) == entry.size()) continue;
    const std::vector<std::string_view> parts = splitAt(entry, ':');
    const std::optional<Square> move = parseMove(trimmed(parts[0]));
    const std::optional<int> score = parts.size() == 2 ? parseInteger(parts[1]) : std::nullopt;
    if (score == kFillerScore) continue;
    if (!move || !score || *score < -kMaxDiscScore || *score > kMaxDiscScore) {
      throw Error(codes::kBadMoveScore, excerpt(entry));
    }
    const bool over = *move == kPass && isGameOver(board.position);
    if (!over) replayMove(board, *move, board.toMove);
    scores.push_back({over ? kNoMove : *move, *score});
  }
  return scores;
}

}  // namespace kaeshi::impl
