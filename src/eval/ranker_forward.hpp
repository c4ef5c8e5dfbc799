#pragma once

// Runs the ranker. For *.isa.cpp files.

#include "core/kernels.hpp"
#include "eval/ranker.hpp"

KAESHI_ISA_BEGIN

// The features that come from the board alone.
struct BoardRows {
  Lanes rows[8];  // NOLINT(*-avoid-c-arrays): std::array would drop the type's attributes
};

// The masks only keep a freak position within its feature's rows.
[[gnu::always_inline]] inline BoardRows boardRows(Position position, const MoveLanes& move) {
  const Lanes replies = move.replies;
  const Lanes empties = position.empties() & ~move.placed();
  const Lanes lonely = empties & ~neighboursOfEach(empties);
  const Lanes frontier = empties & neighboursOfEach(position.player | move.flipped | move.placed());
  const Lanes adjacent = move.adjacent();
  const Lanes quadrant = quadrantOf(0) << (move.square & 0x24);
  const Lanes inQuadrant = countEach(empties & quadrant);
  return {
      {Ranker::kReplies + (countEach(replies) & 31),
       Ranker::kCornerReplies + countEach(replies & kCorners),
       Ranker::kFrontier + (countEach(frontier) & 31), Ranker::kFlips + countEach(move.flipped),
       Ranker::kSquare + move.square * 2 + (inQuadrant & 1),
       Ranker::kAdjacent + countEach(empties & adjacent) * 9 + countEach(replies & adjacent),
       Ranker::kQuadrant + inQuadrant * 16 + countEach(replies & quadrant),
       Ranker::kLonely + ((countEach(lonely & replies) * 8 + countEach(lonely & ~replies)) & 63)}};
}

// A sum of the ranker's rows. It wraps, alike on every instruction set.
class RankerSum {
 public:
  RankerSum() = default;
  // The part that needs no network. `empties` counts those before the move.
  [[gnu::always_inline]] RankerSum(const Ranker& ranker, int empties,
                                   const RankerStates& childStates, const BoardRows& board,
                                   int lane) {
    std::memcpy(parts_, &ranker.stages[Ranker::stageOf(empties)].bias, sizeof parts_);
#pragma GCC unroll 8
    for (std::size_t id = 0; id < kRankerPatterns.size(); ++id) {
      add(ranker.patterns[Linear<kRankerPatterns>::kLayout.row(childStates, id)]);
    }
#pragma GCC unroll 8
    for (const Lanes& rows : board.rows) add(ranker.features[laneOf(rows, lane)]);
  }

  [[nodiscard, gnu::always_inline]] RankerSum withScore(const Ranker& ranker, Evaluation evaluation,
                                                        Scaled alpha) const {
    RankerSum sum = *this;
    for (const int row : Ranker::networkRows(evaluation.score - alpha, evaluation.spread)) {
      sum.add(ranker.features[row]);
    }
    return sum;
  }

  [[nodiscard, gnu::always_inline]] int rank(const Ranker& ranker, int empties) const {
    RankerUnits positive;
    std::memcpy(&positive, parts_, sizeof positive);
    for (std::int16_t& unit : positive) unit = std::max<std::int16_t>(unit, 0);
    const RankerUnits& weights = ranker.stages[Ranker::stageOf(empties)].weights;
    return static_cast<std::int32_t>(dot<kRankerWidth>(positive.data(), weights.data())) >>
           Ranker::kShift;
  }

 private:
  static constexpr std::size_t kPartBytes = std::min(kVectorBytes, sizeof(RankerUnits));
  using Part = std::uint16_t __attribute__((vector_size(kPartBytes), may_alias));
  static constexpr std::size_t kParts = sizeof(RankerUnits) / kPartBytes;

  [[gnu::always_inline]] void add(const RankerUnits& row) {
    for (std::size_t i = 0; i < kParts; ++i) parts_[i] += reinterpret_cast<const Part*>(&row)[i];
  }

  Part parts_[kParts];  // NOLINT(*-avoid-c-arrays): std::array would drop the type's attributes
};

KAESHI_ISA_END
