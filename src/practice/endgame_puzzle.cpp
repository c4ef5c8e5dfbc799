#include "practice/endgame_puzzle.hpp"

#include <cmath>
#include <limits>

#include "base/error.hpp"
#include "game/replay.hpp"
#include "practice/codes.hpp"

namespace kaeshi::impl {
namespace {

// How far the players misjudge a move, in discs.
constexpr double kMisjudgedDiscs = 3;
// A game that looks less close is not worth solving. The margin widens with each game, so that
// poor weights cannot reject them all.
constexpr double kCloseDiscs = 8;
constexpr double kWideningDiscs = 0.02;

// Only the static evaluation is used: it is the same on any number of threads.
Square fallibleMove(const Engine& engine, Random& random, Position position) {
  Square best = kPass;
  double most = -std::numeric_limits<double>::infinity();
  for (const Square move : SquaresOf(legalMoves(position))) {
    const double seen =
        randomFraction(random) * kMisjudgedDiscs - engine.evaluate(play(position, move));
    if (seen > most) {
      most = seen;
      best = move;
    }
  }
  return best;
}

Card playDownTo(const Engine& engine, Random& random, int empties) {
  Card card;
  const Position& position = card.board.position;
  while (mustPass(position) || (position.emptyCount() > empties && !isGameOver(position))) {
    card.advance(fallibleMove(engine, random, position));
  }
  return card;
}

bool oneMoveWins(Engine& engine, Position position, const std::stop_token& stop) {
  // Most games fail on the best move, which is the cheaper to prove.
  const Result all = engine.search(position, {.goal = Goal::Outcome}, stop);
  if (!all.outcomeProved() || all.best().score <= 0) return false;
  const Result others =
      engine.search(position, {.goal = Goal::Outcome, .moves = ~bit(all.best().move)}, stop);
  return others.outcomeProved() && others.best().score <= 0;
}

}  // namespace

Card makeEndgamePuzzle(Engine& engine, Random& random, int empties, const std::stop_token& stop) {
  if (empties < kMinPuzzleEmpties || empties > kMaxPuzzleEmpties) {
    throw Error(codes::kPuzzleSize, kMinPuzzleEmpties, kMaxPuzzleEmpties, empties);
  }
  for (int game = 0;; ++game) {
    if (stop.stop_requested()) throw Error(codes::kPuzzleStopped);
    Card card = playDownTo(engine, random, empties);
    const Position position = card.board.position;
    if (count(legalMoves(position)) >= kMinPuzzleChoices &&
        std::abs(engine.evaluate(position)) <= kCloseDiscs + game * kWideningDiscs &&
        oneMoveWins(engine, position, stop)) {
      return card;
    }
  }
}

Line solveEndgame(Engine& engine, Position position, const std::stop_token& stop) {
  if (position.emptyCount() > kMaxPuzzleEmpties) {
    throw Error(codes::kPuzzleTooLarge, kMaxPuzzleEmpties);
  }
  const Result result = engine.search(position, {.goal = Goal::Exact}, stop);
  if (!result.exact()) throw Error(codes::kPuzzleStopped);
  return result.best();
}

Defence defend(Engine& engine, const Board& board, Square move, const std::stop_token& stop) {
  Board after = replayMove(board, move, board.toMove).board;
  const Line line = solveEndgame(engine, after.position, stop);
  Defence defence{.score = -static_cast<int>(line.score)};
  for (const Square reply : line.pv) {
    if (after.toMove == board.toMove && reply != kPass) break;
    defence.replies.push_back(reply);
    after = after.played(reply);
  }
  defence.gameOver = isGameOver(after.position);
  return defence;
}

}  // namespace kaeshi::impl
