#include "eval/ranker.hpp"

namespace kaeshi::impl {

void Ranker::setClassic() {
  patterns = {};
  features = {};
  for (auto& stage : features) {
    for (int i = 0; i < 32; ++i) stage[kReplies + i] = static_cast<std::int16_t>(-kOne * i);
    for (int i = 0; i <= 4; ++i) stage[kCornerReplies + i] = static_cast<std::int16_t>(-kOne * i);
    for (int i = 0; i < kSquares * 16; ++i) stage[kSquare + i] = (i & 2) == 0 ? kOne / 2 : 0;
    for (int i = 0; i < kMarginSteps; ++i) {
      stage[kMargin + i] = static_cast<std::int16_t>(kOne * (i - kMarginSteps / 2) / 12);
    }
  }
}

}  // namespace kaeshi::impl
