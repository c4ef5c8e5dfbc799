#include "core/kernels.hpp"
#include "train/human_fit.hpp"

KAESHI_ISA_BEGIN
namespace {

// In eight running sums, since a compiler may not reorder one.
float dotOfUnits(const AppealUnits& left, const AppealUnits& right) {
  std::array<float, 8> sums{};
#pragma GCC unroll 32
  for (int i = 0; i < kAppealUnits; ++i) sums[i % 8] += left[i] * right[i];
  return ((sums[0] + sums[4]) + (sums[2] + sums[6])) + ((sums[1] + sums[5]) + (sums[3] + sums[7]));
}

void addSlopes(const AppealNetwork::Layers& layers, const MoveFeatures& move,
               const AppealPass& pass, float slope, AppealNetwork& gradient) {
  for (const int pattern : move.patterns) gradient.patterns[pattern] += slope;
  addTimes(gradient.layers.output, pass.second, slope);

  AppealUnits units;
  for (int i = 0; i < kAppealUnits; ++i) {
    units[i] = layers.output[i] * slope * static_cast<float>(pass.second[i] > 0);
  }
  addTimes(gradient.layers.bias, units, 1);

  Bitboard active = 0;
  for (int i = 0; i < kAppealWidth; ++i) active |= Bitboard{pass.first[i] > 0} << i;
  AppealRow row{};
  for (const int i : SquaresOf(active)) {
    addTimes(gradient.layers.second[i], units, pass.first[i]);
    row[i] = dotOfUnits(layers.second[i], units);
  }
  for (int i = 0; i < kMoveNumbers; ++i) addTimes(gradient.layers.numbers[i], row, move.numbers[i]);
  for (int i = 0; i < move.rowCount; ++i) addTimes(gradient.squares[move.rows[i]], row, 1);
}

std::vector<double> learnChoice(const AppealNetwork& network, std::span<const MoveFeatures> moves,
                                int played, AppealNetwork* gradient) {
  std::array<AppealPass, kSquares> passes;
  std::vector<double> chances(moves.size());
  for (std::size_t i = 0; i < moves.size(); ++i) {
    passes[i] = appealOf(network, moves[i]);
    chances[i] = passes[i].appeal;
  }
  appealsToChances(chances);
  for (int i = 0; gradient != nullptr && i < std::ssize(moves); ++i) {
    constexpr float kNegligible = 3e-4F;
    const auto slope = static_cast<float>(chances[i] - (i == played ? 1 : 0));
    if (std::abs(slope) > kNegligible) {
      addSlopes(network.layers, moves[i], passes[i], slope, *gradient);
    }
  }
  return chances;
}

}  // namespace

const LearnChoice kLearnChoice = learnChoice;

KAESHI_ISA_END
