#pragma once

// How hard a position is for a person, and how to make it hard for one.

#include "human/predictor.hpp"

namespace kaeshi::impl {

// A move that loses less than this is as good as the best.
constexpr double kGoodMoveDiscs = 2;

struct Difficulty {
  double expectedLoss = 0;
  // Of playing a good move.
  double findChance = 1;
};

// `everyMove` is the lines of a search for kEveryMove. A move that it lacks is left out.
Difficulty difficultyOf(std::span<const MoveChance> chances, std::span<const Line> everyMove);

// What a person would play in a position, and what it would cost.
struct HumanOutlook {
  std::vector<MoveChance> chances;
  std::vector<Line> lines;
  Difficulty difficulty{};

  // `move` must be one of the chances.
  [[nodiscard]] const Line& lineOf(Square move) const;
};

constexpr int kOutlookDepth = 8;

// Every move is scored to `depth`, and solved near the end.
Limits outlookLimits(int depth = kOutlookDepth);

// It clears the engine first, so that no earlier position changes the answer.
HumanOutlook outlookOf(Predictor& predictor, Engine& engine, Position position,
                       double discsLostPerGame, int depth = kOutlookDepth);

struct PracticalTry {
  Square move;
  double score;
  // That the opponent's reply throws the win away.
  double rescueChance;
};

// Nothing unless the position is lost and some move sets a trap, nor after a stop. `limits` is for
// each of its searches, of which there is one a move.
std::optional<PracticalTry> bestPracticalTry(Predictor& predictor, Engine& engine,
                                             Position position, double opponentDiscsLost,
                                             const Limits& limits,
                                             const std::stop_token& stop = {});

}  // namespace kaeshi::impl
