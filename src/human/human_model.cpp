#include "human/human_model.hpp"

#include <cmath>
#include <utility>

#include "base/error.hpp"
#include "base/sealed_file.hpp"
#include "human/codes.hpp"

namespace kaeshi::impl {
namespace {

constexpr FileKind kHumanModelFile{"KAESHIHM", 1, codes::kSealedHumanModel};
constexpr std::size_t kBytesBeforeLines = 4 * sizeof(float) + sizeof(AppealNetwork::Layers) +
                                          kSquareRows * kAppealWidth + kMovePatternWeights;

// The size of a step, and then a byte of steps for each value.
void appendInSteps(std::string& payload, std::span<const float> values) {
  float step = 1e-6F;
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
  model.lines.entries.resize(payload.size() / sizeof(std::uint32_t));
  takeBytes<std::uint32_t>(payload, model.lines.entries);
  if (!payload.empty() || !isSound(model)) throw Error(codes::kHumanModelUnsound, name);
  return model;
}

std::string HumanModel::fileContent() const {
  const AppealNetwork& weights = *network;
  std::string payload;
  appendBytes(payload, floatsOf(leastLoss));
  appendBytes(payload, floatsOf(mostLoss));
  appendBytes(payload, floatsOf(weights.layers));
  appendInSteps(payload, floatsOf(weights.squares));
  appendInSteps(payload, weights.patterns);
  appendBytes<std::uint32_t>(payload, lines.entries);
  return seal(kHumanModelFile, payload);
}

}  // namespace kaeshi::impl
