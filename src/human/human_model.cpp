#include "human/human_model.hpp"

#include <cmath>
#include <numeric>
#include <utility>

#include "base/error.hpp"
#include "base/sealed_file.hpp"
#include "human/codes.hpp"

namespace kaeshi::impl {
namespace {

constexpr FileKind kHumanModelFile{"KAESHIHM", 1, codes::kSealedHumanModel};
constexpr std::size_t kBytesBeforeLines = 4 * sizeof(float) + sizeof(AppealNetwork::Layers) +
                                          kSquareRows * kAppealWidth + kMovePatternWeights;

// The site sends the file compressed. Steps this coarse pack well, and cost almost no accuracy.
constexpr float kSquareStep = 0.016F;
constexpr float kPatternStep = 0.03F;

// The size of a step, and then a byte of steps for each value.
void appendInSteps(std::string& payload, std::span<const float> values, float step) {
  for (const float value : values) step = std::max(step, std::abs(value) / INT8_MAX);
  appendBytes(payload, floatsOf(std::as_const(step)));
  for (const float value : values) payload += static_cast<char>(std::lround(value / step));
}

void takeInSteps(std::string_view& payload, std::span<float> values) {
  float step = 0;
  takeBytes(payload, floatsOf(step));
  std::ranges::transform(payload.substr(0, values.size()), values.begin(), [step](char steps) {
    return step * static_cast<float>(static_cast<std::int8_t>(steps));
  });
  payload.remove_prefix(values.size());
}

// The gaps between the entries, all their low bytes first, which packs to half the size.
void appendGaps(std::string& payload, std::span<const std::uint32_t> entries) {
  std::vector<std::uint32_t> gaps(entries.size());
  std::adjacent_difference(entries.begin(), entries.end(), gaps.begin());
  for (int shift = 0; shift < 32; shift += 8) {
    for (const std::uint32_t gap : gaps) payload += static_cast<char>(gap >> shift);
  }
}

std::vector<std::uint32_t> takeGaps(std::string_view& payload) {
  std::vector<std::uint32_t> entries(payload.size() / sizeof(std::uint32_t));
  for (int shift = 0; shift < 32; shift += 8) {
    for (std::uint32_t& gap : entries) {
      gap |= std::uint32_t{static_cast<std::uint8_t>(payload.front())} << shift;
      payload.remove_prefix(1);
    }
  }
  std::partial_sum(entries.begin(), entries.end(), entries.begin());
  return entries;
}

bool isSound(const HumanModel& model) {
  // Far above any fitted weight, and low enough that no sum overflows.
  const auto modest = [](float value) { return std::abs(value) < 1e4F; };
  return model.leastLoss > 0 && model.leastLoss <= model.mostLoss && modest(model.mostLoss) &&
         std::ranges::all_of(floatsOf(*model.network), modest) &&
         std::ranges::is_sorted(model.lines.entries);
}

}  // namespace

HumanModel HumanModel::fromBytes(std::string_view content, const std::string& name) {
  std::string_view payload = unseal(kHumanModelFile, content, name);
  if (payload.size() < kBytesBeforeLines) {
    throw Error(codes::kSealCutShort, name, Message(codes::kSealedHumanModel));
  }
  HumanModel model;
  takeBytes(payload, floatsOf(model.leastLoss));
  takeBytes(payload, floatsOf(model.mostLoss));
  takeBytes(payload, floatsOf(model.network->layers));
  takeInSteps(payload, floatsOf(model.network->squares));
  takeInSteps(payload, model.network->patterns);
  model.lines.entries = takeGaps(payload);
  if (!payload.empty() || !isSound(model)) throw Error(codes::kHumanModelUnsound, name);
  return model;
}

std::string HumanModel::fileContent() const {
  const AppealNetwork& weights = *network;
  std::string payload;
  appendBytes(payload, floatsOf(leastLoss));
  appendBytes(payload, floatsOf(mostLoss));
  appendBytes(payload, floatsOf(weights.layers));
  appendInSteps(payload, floatsOf(weights.squares), kSquareStep);
  appendInSteps(payload, weights.patterns, kPatternStep);
  appendGaps(payload, lines.entries);
  return seal(kHumanModelFile, payload);
}

}  // namespace kaeshi::impl
