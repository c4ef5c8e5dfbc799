#include "eval/pattern_shapes.hpp"

#include <numeric>

namespace kaeshi::impl {
namespace {

// For each state, the one that the shape shows once the board is transformed.
std::vector<int> imageStates(const Pattern& shape, Symmetry symmetry) {
  std::vector<int> images{0};
  images.reserve(shape.stateCount());
  for (int digit = 0; digit < shape.size; ++digit) {
    const Square target = transformSquare(shape.squares[digit], symmetry);
    const auto place = std::ranges::find(shape.squares, target) - shape.squares.begin();
    const int weight = powerOfThree(static_cast<int>(place));
    const std::size_t known = images.size();
    for (std::size_t i = 0; i < 2 * known; ++i) images.push_back(images[i] + weight);
  }
  return images;
}

}  // namespace

void Folding::addShape(const Pattern& shape) {
  std::vector<int> least(shape.stateCount());
  std::iota(least.begin(), least.end(), 0);
  for (Symmetry symmetry = 1; symmetry < kSymmetries; ++symmetry) {
    if (transformSet(shape.mask(), symmetry) != shape.mask()) continue;
    const std::vector<int> images = imageStates(shape, symmetry);
    for (std::size_t i = 0; i < least.size(); ++i) least[i] = std::min(least[i], images[i]);
  }
  const std::size_t first = folded.size();
  for (int state = 0; state < shape.stateCount(); ++state) {
    const int number = least[state] == state ? count++ : folded[first + least[state]];
    folded.push_back(number);
  }
}

void Folding::addUnfolded(int rows) {
  for (int row = 0; row < rows; ++row) folded.push_back(count++);
}

}  // namespace kaeshi::impl
