#include "eval/ranker.hpp"

namespace kaeshi::impl {

void Ranker::setClassic() {
  patterns = {};
  features = {};
  for (auto& stage : features) {
    for (int i = 0; i < 32; ++i) stage[kReplies + i] = static_cast<std::int16_t>(-kOne * i);
    for (int i = 0; i <= 4; ++i) stage[kCornerReplies + i] = static_cast<std::int16_t>(-kOne * i);
    for (Square square = 0; square < kSquares; ++square) stage[kSquare + 2 * square] = kOne / 2;
    for (int i = 0; i < kMarginSteps; ++i) {
      stage[kMargin + i] = static_cast<std::int16_t>(kOne * (i - kMarginSteps / 2) / 12);
    }
  }
}

}  // namespace kaeshi::impl
