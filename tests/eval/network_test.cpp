#include <gtest/gtest.h>

#include <set>

#include "core/random.hpp"
#include "eval/classic_patterns.hpp"
#include "eval/linear.hpp"
#include "eval/network_forward.hpp"
#include "eval/weights.hpp"
#include "runtime/native_engine.hpp"

namespace kaeshi::impl {
namespace {

// A pattern's state with the digits 0 (opponent), 1 (empty) and 2 (mover), read off the board.
int plainState(Position position, const Pattern& pattern) {
  int state = 0;
  for (int digit = pattern.size - 1; digit >= 0; --digit) {
    const Square square = pattern.squares[digit];
    state = 3 * state + 1 + static_cast<int>(contains(position.player, square)) -
            static_cast<int>(contains(position.opponent, square));
  }
  return state;
}

// The network as its description reads, in floating point, from the file's folded rows.
double plainScore(const Parameters& parameters, Position position) {
  std::vector<int> rows;
  for (std::size_t id = 0; id < kNetworkPatterns.size(); ++id) {
    const Pattern& pattern = kNetworkPatterns[id];
    rows.push_back(kNetworkLayout.middle[id] - pattern.stateCount() / 2 +
                   plainState(position, pattern));
  }
  for (const int row :
       Access::rows(position, legalMoves(position), legalMoves(position.passed()))) {
    rows.push_back(kNetworkLayout.rows + row);
  }
  std::array<double, kEmbeddingWidth> sum{};
  for (const int row : rows) {
    for (int i = 0; i < kEmbeddingWidth; ++i) {
      sum[i] += parameters.embedding[networkFolding().folded[row]][i] / double{kEmbeddingOne};
    }
  }
  const NetworkHead& head = parameters.small->heads[phaseOf(position.emptyCount())];
  double output = head.outputBias[0];
  for (int i = 0; i < kEmbeddingWidth; ++i)
    output += sum[i] * kEmbeddingOne * head.outputWeights[0][i];
  for (int unit = 0; unit < kHiddenWidth; ++unit) {
    double hidden = head.hiddenBias[unit] / double{kSquareOne};
    for (int i = 0; i < kEmbeddingWidth; ++i) {
      hidden += std::pow(std::clamp(sum[i], 0.0, 4.0), 2) *
                head.hiddenWeights[NetworkHead::hiddenIndex(i, unit)];
    }
    output += std::max(hidden / kHiddenWeightOne, 0.0) * kHiddenOne *
              head.outputWeights[0][kEmbeddingWidth + unit];
  }
  return std::clamp(output / kOutputOne * kDiscsPerOutput, -64.0, 64.0);
}

Evaluation builtInEvaluation(Position position) {
  return portable::evaluatePosition(builtInWeights()->network(), position,
                                    portable::moverPatterns<kNetworkPatterns>(position),
                                    legalMoves(position));
}

TEST(Network, MatchesAPlainFloatingPointOne) {
  const Parameters parameters = builtInParameters();
  Random random(1);
  for (int i = 0; i < 300; ++i) {
    const Position position = randomPosition(random, 1 + i % 59);
    if (legalMoves(position) == 0) continue;
    // Integer arithmetic rounds each hidden unit down.
    EXPECT_NEAR(builtInEvaluation(position).score.discs(), plainScore(parameters, position), 0.5);
  }
}

TEST(Network, GivesTheSameScoreUnderEverySymmetry) {
  Random random(2);
  for (int i = 0; i < 300; ++i) {
    const Position position = randomPosition(random, 1 + i % 59);
    for (Symmetry symmetry = 1; symmetry < kSymmetries; ++symmetry) {
      const Evaluation image = builtInEvaluation(transform(position, symmetry));
      ASSERT_EQ(image.score.units, builtInEvaluation(position).score.units);
      ASSERT_EQ(image.spread.units, builtInEvaluation(position).spread.units);
    }
  }
}

TEST(Network, ReadsOnlyRowsThatExistOnAnyBoard) {
  Random random(3);
  for (int i = 0; i < 20000; ++i) {
    const Bitboard occupied = i % 2 == 0 ? random() : random() | (random() >> 1);
    const Bitboard mine = occupied & random();
    const Position position{mine, occupied ^ mine};
    for (const int row :
         Access::rows(position, legalMoves(position), legalMoves(position.passed()))) {
      ASSERT_TRUE(row >= 0 && row < Access::kRows) << row;
    }
  }
}

TEST(Folding, JoinsExactlyTheMirroredStates) {
  Folding line;
  line.addShape("a1..h1");
  EXPECT_EQ(line.count, (6561 + 81) / 2);  // 81 states are their own mirror image
  Folding block;
  block.addShape("a1..e1 a2..e2");
  EXPECT_EQ(block.count, 59049);
}

TEST(LinearEvaluator, SumsOneWeightForEachClassicPattern) {
  using Classic = Linear<kClassicPatterns>;
  EXPECT_EQ(std::set(Classic::kLayout.middle.begin(), Classic::kLayout.middle.end()).size(), 10U);
  Random random(4);
  std::vector<int> weights(Classic::kLayout.rows);
  for (int& weight : weights) weight = randomBelow(random, 1000);
  for (int i = 0; i < 100; ++i) {
    const Position position = randomPosition(random, i % 60);
    int expected = 0;
    for (std::size_t id = 0; id < kClassicPatterns.size(); ++id) {
      const Pattern& pattern = kClassicPatterns[id];
      expected += weights[Classic::kLayout.middle[id] - pattern.stateCount() / 2 +
                          plainState(position, pattern)];
    }
    EXPECT_EQ(
        Classic::evaluate(portable::moverPatterns<kClassicPatterns>(position), weights.data()),
        expected);
  }
}

}  // namespace
}  // namespace kaeshi::impl
