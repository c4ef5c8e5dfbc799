// What the cells of a grid mean.

#include <map>

#include "base/error.hpp"
#include "base/text.hpp"
#include "formats/codes.hpp"
#include "formats/grid.hpp"
#include "formats/results.hpp"
#include "game/replay.hpp"

namespace kaeshi::impl {
namespace {

bool isSignedCell(const std::string& cell) {
  return cell.size() > 1 && isOneOf(cell[0], "+-") && isDigit(cell[1]);
}

// 0 if the cell holds none.
int moveNumberIn(const std::string& cell) {
  return isDigit(charAt(cell, 0)) ? parseInteger(cell).value_or(0) : 0;
}

// Brackets mark the last move.
char symbolOf(const std::string& cell) {
  if (cell == "()") return 'O';
  if (cell == "##") return 'X';
  return cell.empty() ? '-' : cell[cell.starts_with('(') ? 1 : 0];
}

Bitboard squaresWith(std::string_view cells, std::string_view symbols) {
  Bitboard squares = 0;
  for (Square square = 0; square < kSquares; ++square) {
    if (isOneOf(cells[square], symbols)) squares |= bit(square);
  }
  return squares;
}

// The side whose legal moves are the marked squares, or else the only one that has any.
std::optional<Color> sideShownBy(std::string cells, Bitboard marks) {
  for (const Square square : SquaresOf(marks)) cells[square] = '-';
  const Position black = boardFromCells({cells + "X", "", true}).position;
  const Bitboard blackMoves = legalMoves(black);
  const Bitboard whiteMoves = legalMoves(black.passed());
  if (whiteMoves == 0 || (blackMoves == marks && whiteMoves != marks)) return Color::Black;
  if (blackMoves == 0 || (whiteMoves == marks && blackMoves != marks)) return Color::White;
  return std::nullopt;
}

std::vector<Square> numberedMoves(const Grid& grid) {
  std::map<int, Square> byNumber;
  for (Square square = 0; square < kSquares; ++square) {
    const int number = moveNumberIn(grid.cells[square]);
    if (number == 0 || byNumber.emplace(number, square).second) continue;
    throw Error(codes::kSheetNumberTwice, number, moveName(byNumber[number]), moveName(square));
  }
  std::vector<Square> moves;
  for (const auto& [number, square] : byNumber) {
    const int due = byNumber.begin()->first + static_cast<int>(moves.size());
    if (number != due) throw Error(codes::kSheetNumberMissing, due);
    moves.push_back(square);
  }
  return moves;
}

}  // namespace

bool Grid::isScoreSheet() const {
  const auto onlyOnSheets = [](const std::string& cell) {
    return cell == "()" || cell == "##" || cell == "01" || moveNumberIn(cell) > 2;
  };
  const bool twoMoves = std::ranges::count(cells, "1") == 1 && std::ranges::count(cells, "2") == 1;
  return twoMoves || std::ranges::any_of(cells, onlyOnSheets);
}

CellRun cellsOfGrid(const Grid& grid) {
  std::string cells;
  for (const std::string& cell : grid.cells) cells += isSignedCell(cell) ? '?' : symbolOf(cell);
  const bool blackLetters = squaresWith(cells, "XxBb") != 0;
  const bool lettered = blackLetters && squaresWith(cells, "OoWw") != 0;
  const bool digitsOnly = squaresWith(cells, "01") == kAllSquares;
  if (digitsOnly || isOneOf('2', cells) || (isOneOf('?', cells) && !lettered)) {
    throw Error(codes::kAmbiguousDigits);
  }
  // Beside the letters, stars and scores stand on the legal moves. So may plus signs, and dots.
  const Bitboard marks = squaresWith(cells, lettered ? "*?0" : blackLetters ? "*" : "");
  const Bitboard likelyMarks =
      marks != 0 ? marks : squaresWith(cells, isOneOf('-', cells) ? "+." : "+");
  for (const Square square : SquaresOf(squaresWith(cells, "+"))) cells[square] = '-';
  for (const Square square : SquaresOf(marks)) cells[square] = '*';
  const auto withSide = [&cells](Color side) {
    // A board of 0 and 1 must not gain a letter.
    const bool digits = isOneOf('1', cells) && cells.find_first_of("XxBb*") == std::string::npos;
    return cells + (side == Color::White ? (digits ? '1' : 'O') : (digits ? '0' : 'X'));
  };
  std::optional<Color> side = grid.side;
  if (!side && !isOneOf('0', cells)) side = sideShownBy(cells, likelyMarks);
  if (!side) throw Error(codes::kGridWithoutSide);
  // Nor may one of X and 0.
  const bool zeroIsWhite = side == Color::White && isOneOf('0', cells) && !isOneOf('1', cells);
  return {zeroIsWhite ? cells + '0' : withSide(*side), grid.rest, true};
}

Game gameOfScoreSheet(const Grid& grid) {
  std::string cells;
  for (const std::string& cell : grid.cells) cells += symbolOf(cell);
  const Bitboard black = squaresWith(cells, "Xx*Bb");
  const Bitboard white = squaresWith(cells, "OoWw");
  const std::vector<Square> moves = numberedMoves(grid);
  // The four discs of the start are often left out, or drawn in either colour.
  const Bitboard centre = ~Position::start().empties();
  const bool turned = black == Board{}.discs(Color::White) && !moves.empty() &&
                      !isLegal(Position::start(), moves[0]);
  if (((black | white) & ~centre) == 0 && !turned) return Game::fromMoves(moves);
  if (grid.side) return Game::fromMoves(moves, Board::fromDiscs(black, white, *grid.side));
  const Board blackFirst = Board::fromDiscs(black, white, Color::Black);
  const Board whiteFirst = Board::fromDiscs(black, white, Color::White);
  const auto playable = [&moves](Board board) {
    if (!moves.empty() && !isLegal(board.position, moves[0])) return std::ptrdiff_t{0};
    const auto stop = std::ranges::find_if(moves, [&board](Square move) {
      const std::optional<ReplayStep> step = tryMove(board, move);
      if (step) board = step->board;
      return !step;
    });
    return stop - moves.begin();
  };
  if (playable(blackFirst) == std::ssize(moves) && playable(whiteFirst) == std::ssize(moves)) {
    throw Error(codes::kGridWithoutSide);
  }
  return Game::fromMoves(moves,
                         playable(whiteFirst) > playable(blackFirst) ? whiteFirst : blackFirst);
}

}  // namespace kaeshi::impl
