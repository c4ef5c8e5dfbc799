#include "kaeshi/board.h"

#include <new>

#include "api/classic_board.hpp"

// The interface leaves this definition to the caller, and fixes its names.
// NOLINTBEGIN
struct _HashKey {
  unsigned long Low, High;
};
// NOLINTEND

namespace kaeshi::impl {
namespace {

static_assert(kClassicPatterns.size() == NUM_PATTERN_ID);

constexpr int kWalledCells = 91;

constexpr int posOf(Square square) { return A1 + rowOf(square) * DIR_DOWN + columnOf(square); }

// A wall's cell holds empty sets.
struct Cell {
  Bitboard square = 0;
  Bitboard neighbours = 0;
};

constexpr std::array<Cell, kWalledCells> kCells = [] {
  std::array<Cell, kWalledCells> cells{};
  for (Square square = 0; square < kSquares; ++square) {
    cells[posOf(square)] = {bit(square), dilate(bit(square)) ^ bit(square)};
  }
  return cells;
}();

constexpr Cell cellAt(int pos) { return pos >= 0 && pos < kWalledCells ? kCells[pos] : Cell{}; }
constexpr Square squareOf(int pos) { return firstSquare(cellAt(pos).square); }
constexpr bool isSquare(int pos) { return cellAt(pos).square != 0; }
constexpr bool isColor(int color) { return color == BLACK || color == WHITE; }
constexpr int sideOf(int color) { return color - BLACK; }

// Programs try every square, so most calls end here: a move needs an empty square that touches an
// opposing disc.
inline bool mayBeLegal(const KaeshiBoard& board, int color, int pos) {
  if (!isColor(color)) return false;
  const Cell cell = cellAt(pos);
  const Position position = board.top->seenBy(sideOf(color));
  return (cell.square & position.empties()) != 0 && (cell.neighbours & position.opponent) != 0;
}

Bitboard rayAlong(Square from, int dir) {
  for (const int rowStep : {-1, 0, 1}) {
    const int straight = rowStep * DIR_DOWN;
    if (dir != 0 && dir >= straight - 1 && dir <= straight + 1) {
      return ray(from, dir - straight, rowStep);
    }
  }
  return 0;
}

int takeBack(KaeshiBoard& board) {
  return board.top == board.frames.data() ? 0 : (board.top--)->turnedByLastMove;
}

// Out of line, so that the usual case of Board_Pattern needs no stack frame.
[[gnu::noinline]] int patternFromDiscs(const KaeshiBoard& board, int id) {
  ClassicFrame frame = *board.top;
  board.kernels.refreshPatterns(frame);
  return frame.patterns.lanes[id];
}

// SplitMix64's step: one to one, and each bit of the input reaches every bit of the result.
constexpr std::uint64_t scrambled(std::uint64_t bits) {
  bits += 0x9e3779b97f4a7c15;
  bits = (bits ^ (bits >> 30)) * 0xbf58476d1ce4e5b9;
  bits = (bits ^ (bits >> 27)) * 0x94d049bb133111eb;
  return bits ^ (bits >> 31);
}

const ClassicKernels& classicKernelsFor(CpuPath path) {
  return KAESHI_FOR_PATH(path, kClassicKernels);
}

}  // namespace
}  // namespace kaeshi::impl

using namespace kaeshi::impl;

KaeshiBoard::KaeshiBoard(CpuPath path) : kernels(classicKernelsFor(path)) { Board_Clear(this); }

Board* Board_New() {
  try {
    return new KaeshiBoard(activeCpuPath());
  } catch (const std::bad_alloc&) {
    return nullptr;
  }
}

void Board_Delete(Board* self) { delete self; }

void Board_Clear(Board* self) {
  self->top = self->frames.data();
  self->top->discs = {Position::start().player, Position::start().opponent};
  self->kernels.refreshPatterns(*self->top);
}

void Board_Copy(const Board* self, Board* out) {
  if (self == out) return;
  out->top = std::copy_n(self->frames.data(), self->top - self->frames.data(), out->frames.data());
  *out->top = *self->top;
}

void Board_Reverse(Board* self) {
  for (ClassicFrame* frame = self->frames.data(); frame <= self->top; ++frame) {
    std::swap(frame->discs[0], frame->discs[1]);
    if (frame->hasPatterns) self->kernels.refreshPatterns(*frame);
  }
}

int Board_Disk(const Board* self, int pos) {
  const Bitboard square = cellAt(pos).square;
  if (square == 0) return WALL;
  const auto [black, white] = self->top->discs;
  return ((black & square) != 0 ? BLACK : 0) + ((white & square) != 0 ? WHITE : 0);
}

int Board_CountDisks(const Board* self, int color) {
  if (isColor(color)) return self->kernels.countDiscs(self->top->discs[sideOf(color)]);
  return color == EMPTY ? self->kernels.countDiscs(self->top->seenBy(0).empties()) : 0;
}

int Board_CountFlipsLine(const Board* self, int color, int pos, int dir) {
  if (!isColor(color) || !isSquare(pos)) return 0;
  const Position position = self->top->seenBy(sideOf(color));
  const Bitboard line = rayAlong(squareOf(pos), dir);
  return self->kernels.countFlips({position.player & line, position.opponent & line},
                                  squareOf(pos));
}

int Board_CountFlips(const Board* self, int color, int pos) {
  if (!mayBeLegal(*self, color, pos)) return 0;
  return self->kernels.countFlips(self->top->seenBy(sideOf(color)), squareOf(pos));
}

int Board_CanFlip(const Board* self, int color, int pos) {
  return Board_CountFlips(self, color, pos) != 0 ? 1 : 0;
}

int Board_CanPlay(const Board* self, int color) {
  return isColor(color) && legalMoves(self->top->seenBy(sideOf(color))) != 0 ? 1 : 0;
}

int Board_Flip(Board* self, int color, int pos) {
  if (!mayBeLegal(*self, color, pos)) return 0;
  return self->kernels.play(self->top, sideOf(color), squareOf(pos));
}

int Board_Unflip(Board* self) { return takeBack(*self); }

int Board_FlipPattern(Board* self, int color, int pos) {
  if (!mayBeLegal(*self, color, pos)) return 0;
  return self->kernels.playWithPatterns(self->top, sideOf(color), squareOf(pos));
}

int Board_UnflipPattern(Board* self) {
  const int turned = takeBack(*self);
  if (!self->top->hasPatterns) self->kernels.refreshPatterns(*self->top);
  return turned;
}

int Board_Pattern(const Board* self, int id) {
  if (id < 0 || id >= NUM_PATTERN_ID) return 0;
  return self->top->hasPatterns ? self->top->patterns.lanes[id] : patternFromDiscs(*self, id);
}

void Board_InitializePattern(Board* self) { self->kernels.refreshPatterns(*self->top); }

// Each step can be undone, so where a long has 64 bits no two boards share a key.
void Board_HashKey(const Board* self, RevHashKey* out) {
  const std::uint64_t black = scrambled(self->top->discs[0]);
  const std::uint64_t high = scrambled(black ^ self->top->discs[1]);
  out->Low = static_cast<unsigned long>(scrambled(black + high));
  out->High = static_cast<unsigned long>(high);
}

int Board_Pos(int x, int y) {
  return x >= 0 && x < BOARD_SIZE && y >= 0 && y < BOARD_SIZE ? posOf(squareAt(x, y)) : 0;
}

int Board_X(int pos) { return isSquare(pos) ? columnOf(squareOf(pos)) : 0; }
int Board_Y(int pos) { return isSquare(pos) ? rowOf(squareOf(pos)) : 0; }
int Board_OpponentColor(int color) { return isColor(color) ? OPPONENT_COLOR(color) : 0; }
