#include "eval/weights.hpp"

namespace kaeshi::impl {

Weights::Weights(const Parameters& parameters, MemorySource memory)
    : small_(*parameters.small),
      rows_(memory(sizeof(PackedRow) * kEmbeddingRows)),
      ranker_(memory(sizeof(Ranker))),
      policy_(memory(Policy::kPlaces)) {
  unpackPolicy(parameters.policy, {static_cast<std::int8_t*>(policy_.get()), Policy::kPlaces});
  std::visit([&](const auto& stored) { stored.unpackInto(*new (ranker_.get()) Ranker); },
             small_.ranker);
  auto* rows = static_cast<PackedRow*>(rows_.get());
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

}  // namespace kaeshi::impl
