#include "eval/policy.hpp"

namespace kaeshi::impl {
namespace {

// Calls visit(place, square) for each place whose square is empty, shape by shape and square by
// square.
template <typename Visit>
void forEachStoredPlace(const Visit& visit) {
  for (std::size_t id = 0; id < kNetworkPatterns.size(); ++id) {
    if (!kNetworkLayout.firstOfShape[id]) continue;
    const Pattern& shape = kNetworkPatterns[id];
    const int firstRow = kNetworkLayout.middle[id] - shape.stateCount() / 2;
    for (int digit = 0; digit < shape.size; ++digit) {
      // The states with a 1 in this digit come in runs.
      const int run = powerOfThree(digit);
      for (int start = run; start < shape.stateCount(); start += 3 * run) {
        for (int row = firstRow + start; row < firstRow + start + run; ++row) {
          visit(row * kMaxPatternSquares + digit, shape.squares[digit]);
        }
      }
    }
  }
}

}  // namespace

std::size_t storedPolicySize() {
  std::size_t size = 0;
  forEachStoredPlace([&](int /*place*/, Square /*square*/) { ++size; });
  return size;
}

StoredPolicy packPolicy(std::span<const std::int8_t> table) {
  StoredPolicy stored;
  forEachStoredPlace([&](int place, Square /*square*/) { stored.push_back(table[place]); });
  return stored;
}

void unpackPolicy(const StoredPolicy& stored, std::span<std::int8_t> table) {
  if (stored.empty()) {
    return forEachStoredPlace([&](int place, Square square) {
      table[place] = static_cast<std::int8_t>(int{contains(kCorners, square)} -
                                              int{contains(neighbours(kCorners), square)});
    });
  }
  auto next = stored.begin();
  forEachStoredPlace([&](int place, Square /*square*/) { table[place] = *next++; });
}

}  // namespace kaeshi::impl
