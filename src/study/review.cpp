#include "study/review.hpp"

#include <algorithm>
#include <array>
#include <cmath>

namespace kaeshi::impl {
namespace {

constexpr int kMidgameEmpties = 40;
constexpr int kEndgameEmpties = 20;

constexpr double kMistakeDiscs = 6;
constexpr double kBlunderDiscs = 12;

}  // namespace

double roundTo(double number, int decimals) {
  const double scale = std::pow(10, decimals);
  // Adding zero turns -0 into 0.
  return std::round(number * scale) / scale + 0.0;
}

std::string_view verdictName(MoveVerdict verdict) {
  constexpr std::array kNames{"best", "good", "inaccuracy", "mistake", "blunder"};
  return kNames[static_cast<std::size_t>(verdict)];
}

double ReviewedMove::loss() const { return given ? 0 : roundToTenth(bestScore - score); }

GamePhase phaseOf(Position position) {
  const int empties = position.emptyCount();
  if (empties <= kEndgameEmpties) return GamePhase::Endgame;
  return empties <= kMidgameEmpties ? GamePhase::Midgame : GamePhase::Opening;
}

MoveVerdict ReviewedMove::verdict() const {
  const double discs = loss();
  if (discs >= kBlunderDiscs) return MoveVerdict::Blunder;
  if (discs >= kMistakeDiscs) return MoveVerdict::Mistake;
  if (discs >= kInaccuracyDiscs) return MoveVerdict::Inaccuracy;
  return roundToTenth(bestScore - score) > 0 ? MoveVerdict::Good : MoveVerdict::Best;
}

double LossByPhase::total() const { return roundToTenth(opening + midgame + endgame); }

LossByPhase& LossByPhase::operator+=(const LossByPhase& more) {
  opening = roundToTenth(opening + more.opening);
  midgame = roundToTenth(midgame + more.midgame);
  endgame = roundToTenth(endgame + more.endgame);
  return *this;
}

void Review::takeFactsOf(const Game& game) {
  dealt = dealtMovesOf(game);
  result = game.result();
  komi = game.info.komi.value_or(0);
  for (int ply = 0; ply < std::ssize(moves); ++ply) moves[ply].given = ply < dealt.count;
}

LossByPhase Review::lossOf(Color side) const {
  LossByPhase sum;
  for (const ReviewedMove& move : moves) {
    if (move.side() != side) continue;
    const auto lossIn = [&](GamePhase phase) { return move.phase() == phase ? move.loss() : 0; };
    sum += {lossIn(GamePhase::Opening), lossIn(GamePhase::Midgame), lossIn(GamePhase::Endgame)};
  }
  return sum;
}

int Review::exactEnding() const {
  const auto isExact = [](const ReviewedMove& move) { return move.exact; };
  return static_cast<int>(std::find_if_not(moves.rbegin(), moves.rend(), isExact) - moves.rbegin());
}

}  // namespace kaeshi::impl
