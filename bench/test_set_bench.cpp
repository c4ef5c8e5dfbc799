// bench_test_set FIRST COUNT [WEIGHTS]: prints hard, level positions of 30 empties with a score for
// every move, as in bench/level-30.obf. Each position follows from its number alone.
//
// Proving every move would take a quarter of an hour a position, so the scores come from selective
// solves: a quick one for each move, and a surer one for those that may be the best.

#include <fmt/core.h>

#include <cmath>

#include "core/board.hpp"
#include "runtime/native_engine.hpp"
#include "search/balanced_start.hpp"
#include "search/root_search.hpp"

namespace kaeshi::impl {
namespace {

constexpr int kTestEmpties = 30;
constexpr int kLeastMoves = 8;
constexpr double kMostLead = 6;
constexpr double kMayBeBest = 4;

Board hardLevelBoard(Engine& engine, int number) {
  Random random(number);
  engine.clear();
  while (true) {
    Board board;
    for (const Square move : balancedStart(engine, random, 12)) board = board.played(move);
    const auto best = [&] { return engine.search(board.position, {.depth = 8}).best(); };
    while (board.position.emptyCount() > kTestEmpties && !isGameOver(board.position)) {
      board = board.played(best().move);
    }
    if (count(legalMoves(board.position)) >= kLeastMoves && std::abs(best().score) <= kMostLead) {
      return board;
    }
  }
}

Line solveMove(Team& team, Position position, Square move, int confidenceLevel) {
  team.begin({});
  RootSearch root(team, position, {.moves = bit(move)});
  for (int depth = 2; depth <= 16; depth += 2) root.runIteration(Draft::midgame(depth));
  for (int level = 0; level <= confidenceLevel; ++level) root.runIteration(Draft::selective(level));
  return root.best();
}

std::vector<Line> scoreMoves(Team& team, Position position) {
  team.clear();
  std::vector<Line> lines;
  for (const Square move : SquaresOf(legalMoves(position))) {
    lines.push_back(solveMove(team, position, move, 0));
  }
  const int quick = lines.front().confidence;
  while (true) {
    std::ranges::stable_sort(lines, std::greater{}, &Line::score);
    const auto unsure = std::ranges::find(lines, quick, &Line::confidence);
    if (unsure == lines.end() || unsure->score < lines.front().score - kMayBeBest) return lines;
    *unsure = solveMove(team, position, unsure->move, 1);
  }
}

void printPositions(int first, int count, const EngineOptions& options) {
  Engine player({.hashMegabytes = 1, .weights = options.weights});
  Team team(options);
  for (int number = first; number < first + count; ++number) {
    const Board board = hardLevelBoard(player, number);
    std::string text = toString(board) + ";";
    for (const Line& line : scoreMoves(team, board.position)) {
      text += fmt::format(" {}:{:+};", moveName(line.move), static_cast<int>(line.score));
    }
    fmt::print("{}\n", text);
    static_cast<void>(std::fflush(stdout));
  }
}

}  // namespace
}  // namespace kaeshi::impl

int main(int argc, char** argv) {
  using namespace kaeshi::impl;
  if (argc < 3) {
    fmt::print(stderr, "usage: bench_test_set FIRST COUNT [WEIGHTS]\n");
    return 2;
  }
  printPositions(std::stoi(argv[1]), std::stoi(argv[2]),
                 nativeOptions({.weights = argc > 3 ? loadWeights(argv[3]) : nullptr}));
}
