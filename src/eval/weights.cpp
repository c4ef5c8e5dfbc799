#include "eval/weights.hpp"

#include "eval/parameters.hpp"
#include "system/embed.hpp"

KAESHI_EMBED_FILE(weights, KAESHI_WEIGHTS_FILE)

namespace kaeshi::impl {

Weights::Weights(const Parameters& parameters)
    : small_(*parameters.small), rows_(sizeof(PackedRow) * kEmbeddingRows) {
  auto* rows = static_cast<PackedRow*>(rows_.data());
  for (const int folded : networkFolding().folded) {
    const EmbeddingRow source = parameters.embedding[folded];
    PackedRow packed{};
    for (std::size_t i = 0; i < packed.words.size(); ++i) {
      packed.words[i] =
          static_cast<std::uint16_t>(source[i] + PackedRow::kBias +
                                     256 * (source[i + packed.words.size()] + PackedRow::kBias));
    }
    *rows++ = packed;
  }
}

Parameters builtInParameters() { return {embedded::weights(), "the built-in weights"}; }

std::shared_ptr<const Weights> builtInWeights() {
  static const auto weights = std::make_shared<const Weights>(builtInParameters());
  return weights;
}

std::shared_ptr<const Weights> loadWeights(const std::filesystem::path& path) {
  return std::make_shared<const Weights>(loadParameters(path));
}

}  // namespace kaeshi::impl
