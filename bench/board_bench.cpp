// The classic interface, called through libkaeshi as a user's program calls it.

#include <benchmark/benchmark.h>

#include <memory>
#include <random>
#include <vector>

#include "kaeshi/board.h"

namespace {

using OwnedBoard = std::unique_ptr<Board, void (*)(Board*)>;

OwnedBoard newBoard() { return {Board_New(), Board_Delete}; }

struct Turn {
  OwnedBoard board;
  int color;
  std::vector<int> moves;
};

// Every turn of a few random games.
std::vector<Turn> sampleTurns() {
  constexpr int kGames = 8;
  std::mt19937_64 random(1);
  std::vector<Turn> turns;
  for (int game = 0; game < kGames; ++game) {
    const OwnedBoard board = newBoard();
    for (int color = BLACK; Board_CanPlay(board.get(), BLACK) + Board_CanPlay(board.get(), WHITE);
         color = OPPONENT_COLOR(color)) {
      Turn turn{newBoard(), color, {}};
      for (int pos = A1; pos <= H8; ++pos) {
        if (Board_CanFlip(board.get(), color, pos)) turn.moves.push_back(pos);
      }
      if (turn.moves.empty()) continue;
      Board_Copy(board.get(), turn.board.get());
      Board_FlipPattern(board.get(), color, turn.moves[random() % turn.moves.size()]);
      turns.push_back(std::move(turn));
    }
  }
  return turns;
}

template <typename Work>
void perLegalMove(benchmark::State& state, Work work) {
  const std::vector<Turn> turns = sampleTurns();
  double moves = 0;
  for ([[maybe_unused]] const auto iteration : state) {
    for (const Turn& turn : turns) {
      for (const int pos : turn.moves) work(turn.board.get(), turn.color, pos);
      moves += static_cast<double>(turn.moves.size());
    }
  }
  state.counters["per_move"] = {moves, benchmark::Counter::kIsRate | benchmark::Counter::kInvert};
}

void countFlips(Board* board, int color, int pos) { Board_CountFlips(board, color, pos); }

void flipAndUndo(Board* board, int color, int pos) {
  Board_Flip(board, color, pos);
  Board_Unflip(board);
}

void incrementalPatterns(Board* board, int color, int pos) {
  Board_FlipPattern(board, color, pos);
  Board_UnflipPattern(board);
}

void recomputedPatterns(Board* board, int color, int pos) {
  Board_Flip(board, color, pos);
  Board_InitializePattern(board);
  Board_Unflip(board);
}

// Tries every square with Board_FlipPattern. A pass is a ply, and a finished game is a leaf.
std::int64_t walk(Board* board, int color, int depth, bool afterPass) {
  if (depth == 0) return 1;
  std::int64_t leaves = 0;
  for (int row = A1; row <= A8; row += DIR_DOWN) {
    for (int pos = row; pos < row + BOARD_SIZE; ++pos) {
      if (Board_FlipPattern(board, color, pos) == 0) continue;
      leaves += walk(board, OPPONENT_COLOR(color), depth - 1, false);
      Board_UnflipPattern(board);
    }
  }
  if (leaves > 0) return leaves;
  return afterPass ? 1 : walk(board, OPPONENT_COLOR(color), depth - 1, true);
}

void walkToDepthTen(benchmark::State& state) {
  constexpr std::int64_t kLeaves = 24'571'284;
  const OwnedBoard board = newBoard();
  for ([[maybe_unused]] const auto iteration : state) {
    if (walk(board.get(), BLACK, 10, false) != kLeaves) state.SkipWithError("wrong leaf count");
  }
  state.counters["leaves"] = {kLeaves, benchmark::Counter::kIsIterationInvariantRate};
}

BENCHMARK_CAPTURE(perLegalMove, countFlips, countFlips);
BENCHMARK_CAPTURE(perLegalMove, flipAndUndo, flipAndUndo);
BENCHMARK_CAPTURE(perLegalMove, incrementalPatterns, incrementalPatterns);
BENCHMARK_CAPTURE(perLegalMove, recomputedPatterns, recomputedPatterns);
BENCHMARK(walkToDepthTen)->Unit(benchmark::kMillisecond);

}  // namespace
