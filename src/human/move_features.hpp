#pragma once

// A move as the model of human play sees it. The board is turned so that the move lies in the
// triangle a1-d1-d4, whose ten squares stand for all the others.

#include <span>

#include "human/glance.hpp"
#include "human/known_lines.hpp"

namespace kaeshi::impl {

constexpr int kMoveKinds = 10;
constexpr int kSquareStates = 6;
constexpr int kSquareRows = kMoveKinds * kSquares * kSquareStates;

constexpr int kMoveNumbers = 48;

// A pattern has up to eight squares, each empty, the mover's or the opponent's.
constexpr int kMovePatterns = 4;
constexpr int kStatesOfMovePattern = 6561;
constexpr int kMovePatternWeights = kMoveKinds * kMovePatterns * kStatesOfMovePattern;

struct MoveFeatures {
  std::array<float, kMoveNumbers> numbers;
  // One for each square that holds a disc or that someone can play.
  std::array<std::uint16_t, kSquares> rows;
  int rowCount;
  std::array<int, kMovePatterns> patterns;
};

// One for each legal move, in the order of their squares, as `glances` are.
std::vector<MoveFeatures> featuresOfMoves(Position position, std::span<const Glance> glances,
                                          const KnownLines& lines, double discsLostPerGame);

}  // namespace kaeshi::impl
