#include "human/difficulty.hpp"

#include <algorithm>

#include "search/solve_reach.hpp"

namespace kaeshi::impl {
namespace {

// An exact loss is by two discs at least, and a closer estimate is a level game.
constexpr double kLostByDiscs = 2;
constexpr double kLeastRescueChance = 0.05;

bool isLost(double score, Proof proof) {
  return proof == Proof::Estimate ? score <= -kLostByDiscs : score < 0;
}

}  // namespace

Difficulty difficultyOf(std::span<const MoveChance> chances, std::span<const Line> everyMove) {
  double total = 0;
  double lost = 0;
  double found = 0;
  for (const MoveChance& each : chances) {
    const auto line = std::ranges::find(everyMove, each.move, &Line::move);
    if (line == everyMove.end()) continue;
    const double loss = std::ranges::max_element(everyMove, {}, &Line::score)->score - line->score;
    total += each.chance;
    lost += each.chance * loss;
    if (loss < kGoodMoveDiscs) found += each.chance;
  }
  return total > 0 ? Difficulty{lost / total, found / total} : Difficulty{};
}

const Line& HumanOutlook::lineOf(Square move) const {
  return *std::ranges::find(lines, move, &Line::move);
}

Limits outlookLimits(int depth) {
  return {.depth = depth, .solveEmpties = emptiesSolvedAt(depth, kPlayReach), .lines = kEveryMove};
}

HumanOutlook outlookOf(Predictor& predictor, Engine& engine, Position position,
                       double discsLostPerGame, int depth) {
  engine.clear();
  HumanOutlook outlook{predictor.chances(position, discsLostPerGame),
                       engine.search(position, outlookLimits(depth)).lines};
  outlook.difficulty = difficultyOf(outlook.chances, outlook.lines);
  return outlook;
}

std::optional<PracticalTry> bestPracticalTry(Predictor& predictor, Engine& engine,
                                             Position position, double opponentDiscsLost,
                                             const Limits& limits, const std::stop_token& stop) {
  if (count(legalMoves(position)) < 2) return std::nullopt;
  Limits search = limits;
  search.moves = kAllSquares;
  search.lines = 1;
  const Result root = engine.search(position, search, stop);
  if (!isLost(root.best().score, root.proof)) return std::nullopt;

  search.lines = kEveryMove;
  // The replies are a ply nearer to the horizon that judged the position lost.
  if (search.depth > 1) --*search.depth;
  std::optional<PracticalTry> best;
  for (const Square move : SquaresOf(legalMoves(position))) {
    const Position next = play(position, move);
    if (count(legalMoves(next)) < 2) continue;
    const Result replies = engine.search(next, search, stop);
    if (stop.stop_requested() || replies.best().score <= 0) return std::nullopt;
    Bitboard slips = 0;
    for (const Line& reply : replies.lines) {
      if (reply.score <= 0) slips |= bit(reply.move);
    }
    if (slips == 0) continue;
    const double chance = chanceOf(predictor.chances(next, opponentDiscsLost), slips);
    if (chance >= (best ? best->rescueChance : kLeastRescueChance)) {
      best = PracticalTry{move, -replies.best().score, chance};
    }
  }
  return best;
}

}  // namespace kaeshi::impl
