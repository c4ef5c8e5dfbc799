#pragma once

// The loops behind kaeshi.batch. Each output has one item for each position, and an Error names the
// row at fault.

#include <array>
#include <span>

#include "eval/classic_patterns.hpp"
#include "search/engine.hpp"

namespace kaeshi::impl {

using PatternStates = std::array<std::uint16_t, kClassicPatterns.size()>;

// A figure for each square, and for the pass.
using PerMove = std::array<float, kPass + 1>;

struct BatchLabels {
  std::span<float> scores;
  std::span<std::uint8_t> moves;
  std::span<bool> exact;
  // NaN for a move that is not legal. Empty if it is not wanted.
  std::span<PerMove> moveScores;
};

struct Batch {
  std::span<const Position> positions;
  // The threads and the hash table are for the batch as a whole.
  EngineOptions options;
  // Once it is requested, the outputs are left unfinished.
  std::stop_token stop{};

  void legalMoves(std::span<Bitboard> masks) const;
  void play(std::span<const std::int64_t> moves, std::span<Position> after) const;
  void patterns(std::span<PatternStates> states) const;
  void evaluate(std::span<float> scores) const;
  void finalScores(std::span<std::int8_t> scores) const;
  void empties(std::span<std::int8_t> counts) const;
  void transform(std::span<const std::int64_t> symmetries, std::span<Position> images) const;
  void canonicalSymmetries(std::span<std::uint8_t> symmetries) const;
  // Leaves the chance of a move that is not legal as it is.
  void predict(int level, std::span<PerMove> chances) const;
  void search(const Limits& limits, bool independent, const BatchLabels& labels) const;
};

// Enough cheap work to be worth a thread.
constexpr std::size_t kRowsPerChunk = 1 << 14;

}  // namespace kaeshi::impl
