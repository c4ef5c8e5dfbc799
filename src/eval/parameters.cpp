#include "eval/parameters.hpp"

#include "base/codes.hpp"
#include "base/error.hpp"
#include "base/sealed_file.hpp"
#include "eval/codes.hpp"
#include "eval/sections.hpp"

namespace kaeshi::impl {
namespace {

constexpr FileKind kUntaggedWeightsFile{"KAESHIWT", 1, codes::kSealedWeights};
constexpr FileKind kWeightsFile{"KAESHIWT", 2, codes::kSealedWeights, 1};

// Sections that a file need not have.
constexpr std::string_view kNetworkRankerTag = "ranker.stages";
constexpr std::string_view kPolicyTag = "policy";

using Parts = std::vector<std::span<std::byte>>;

template <typename Numbers>
std::span<std::byte> bytesOf(Numbers& numbers) {
  return std::as_writable_bytes(std::span(numbers));
}

// What gives the numbers their meaning, beyond their shapes.
std::uint64_t designChecksum() {
  std::vector<int> design{kEmbeddingOne, kMostActivation, kSquareShift,    kHiddenWeightOne,
                          kHiddenShift,  kOutputShift,    kDiscsPerOutput, Ranker::kOne};
  const auto addPatterns = [&](const auto& patterns) {
    for (const Pattern& pattern : patterns) {
      design.insert(design.end(), pattern.squares.begin(), pattern.squares.end());
    }
  };
  addPatterns(kNetworkPatterns);
  addPatterns(kRankerPatterns);
  std::string bytes;
  appendBytes<int>(bytes, design);
  return checksumOf(bytes);
}

std::vector<Section> rankerSections(LinearRanker& ranker) {
  return {{"ranker.features",
           "i16",
           {Ranker::kStages, Ranker::kFeatureRows, 1},
           {bytesOf(ranker.features)}},
          {"ranker.patterns",
           "i16",
           {LinearRanker::kTiers, Ranker::kPatternRows, 1},
           {bytesOf(ranker.patterns)}}};
}

std::vector<Section> rankerSections(NetworkRanker& ranker) {
  const auto rows = static_cast<std::uint32_t>(ranker.patterns.size());
  return {{kNetworkRankerTag, "i16", {Ranker::kStages, 2, kRankerWidth}, {bytesOf(ranker.stages)}},
          {"ranker.feature_units",
           "i16",
           {Ranker::kFeatureRows, kRankerWidth, 1},
           {bytesOf(ranker.features)}},
          {"ranker.pattern_units", "i8", {rows, kRankerWidth, 1}, {bytesOf(ranker.patterns)}}};
}

std::vector<Section> rankerSections(StoredRanker& stored) {
  return std::visit([](auto& ranker) { return rankerSections(ranker); }, stored);
}

// For reading and for writing, so the parts are writable either way.
std::vector<Section> sectionsOf(const Parameters& parameters, std::uint64_t& design) {
  auto& embedding = const_cast<std::vector<EmbeddingRow>&>(parameters.embedding);
  Parameters::Small& small = *parameters.small;
  Parts hiddenWeights;
  Parts hiddenBias;
  Parts outputWeights;
  Parts outputBias;
  for (NetworkHead& head : small.heads) {
    hiddenWeights.push_back(bytesOf(head.hiddenWeights));
    hiddenBias.push_back(bytesOf(head.hiddenBias));
    for (auto& weights : head.outputWeights) outputWeights.push_back(bytesOf(weights));
    outputBias.push_back(bytesOf(head.outputBias));
  }
  const auto rows = static_cast<std::uint32_t>(embedding.size());
  const auto deviations = [](std::string_view tag, auto& table) {
    const auto empties = static_cast<std::uint32_t>(table.size());
    return Section{tag,
                   "u32",
                   {empties, Deviations::kMostShallow + 1, Deviations::kMostGap},
                   {bytesOf(table)}};
  };
  std::vector<Section> sections{
      {"design", "u64", {1, 1, 1}, {std::as_writable_bytes(std::span(&design, 1))}},
      {"embedding", "i8", {rows, kEmbeddingWidth, 1}, {bytesOf(embedding)}},
      {"hidden.weights", "i16", {kPhases, kEmbeddingWidth / 2, 2 * kHiddenWidth}, hiddenWeights},
      {"hidden.bias", "i32", {kPhases, kHiddenWidth, 1}, hiddenBias},
      {"output.weights", "i16", {kPhases, kOutputs, kOutputInputs}, outputWeights},
      {"output.bias", "i32", {kPhases, kOutputs, 1}, outputBias},
      {"forecast",
       "i32",
       {kForecastFields.size(), 1, 1},
       {std::as_writable_bytes(std::span(&small.forecast, 1))}},
      {"errors",
       "f32",
       {2, ErrorModel::kTerms, 1},
       {bytesOf(small.errors.midgame), bytesOf(small.errors.endgame)}},
      deviations("deviations.midgame", small.deviations.midgame),
      deviations("deviations.endgame", small.deviations.endgame)};
  std::ranges::copy(rankerSections(small.ranker), std::back_inserter(sections));
  if (auto& policy = const_cast<StoredPolicy&>(parameters.policy); !policy.empty()) {
    const auto size = static_cast<std::uint32_t>(policy.size());
    sections.push_back({kPolicyTag, "i8", {size, 1, 1}, {bytesOf(policy)}});
  }
  return sections;
}

void readTagged(std::string_view payload, Parameters& parameters) {
  std::uint64_t design = 0;
  if (hasSection(payload, kNetworkRankerTag)) parameters.small->ranker.emplace<NetworkRanker>();
  if (hasSection(payload, kPolicyTag)) parameters.policy.resize(storedPolicySize());
  readSections(payload, sectionsOf(parameters, design));
  if (design != designChecksum()) throw Error(codes::kOtherNetworkDesign);
  for (const ForecastField& field : kForecastFields) {
    if (!field.range.holds(parameters.small->forecast.*field.member)) {
      throw Error(codes::kSectionInvalid, "forecast");
    }
  }
}

// Version 1 has these arrays one after another, with nothing to tell them apart.
using UntaggedPadding = std::array<std::int32_t, 6>;
Parts untaggedParts(const Parameters& parameters, UntaggedPadding& padding) {
  Parameters::Small& small = *parameters.small;
  Parts parts{bytesOf(const_cast<std::vector<EmbeddingRow>&>(parameters.embedding))};
  for (NetworkHead& head : small.heads) {
    parts.insert(parts.end(), {bytesOf(head.hiddenWeights), bytesOf(head.hiddenBias),
                               bytesOf(head.outputWeights[0]), bytesOf(head.outputWeights[1]),
                               bytesOf(head.outputBias), bytesOf(padding)});
  }
  for (const Section& section : rankerSections(small.ranker))
    parts.push_back(section.parts.front());
  parts.insert(parts.end(), {bytesOf(small.errors.midgame), bytesOf(small.errors.endgame)});
  return parts;
}

void readUntagged(std::string_view payload, Parameters& parameters) {
  UntaggedPadding padding{};
  for (const std::span<std::byte> part : untaggedParts(parameters, padding)) {
    if (payload.size() < part.size()) throw Error(codes::kOtherNetworkSize);
    takeBytes(payload, part);
  }
  if (!payload.empty()) throw Error(codes::kOtherNetworkSize);
  parameters.small->deviations.tabulate(parameters.small->errors);
}

}  // namespace

Parameters::Parameters() : embedding(networkFolding().count), small(std::make_unique<Small>()) {
  small->forecast = kStandardForecast;
  small->deviations.tabulate(small->errors);
}

Parameters::Parameters(std::string_view content, const std::string& name) : Parameters() {
  const std::string_view payload = unseal(kWeightsFile, content, name);
  const bool untagged = sealedVersion(content) == kUntaggedWeightsFile.version;
  try {
    (untagged ? readUntagged : readTagged)(payload, *this);
  } catch (const Error& error) {
    throw Error(codes::kAt, name, error.message());
  }
#ifdef KAESHI_TUNING
  for (const auto& [member, variable, standard, range] : kForecastFields) {
    small->forecast.*member = overridden(variable, small->forecast.*member, range);
  }
#endif
}

std::string Parameters::fileContent() const {
  std::uint64_t design = designChecksum();
  return seal(kWeightsFile, writeSections(sectionsOf(*this, design)));
}

// This is the file of version 1, for any weights that such a file can hold.
std::string Parameters::identity() const {
  UntaggedPadding padding{};
  std::string payload;
  for (const std::span<std::byte> part : untaggedParts(*this, padding)) {
    appendBytes<std::byte>(payload, part);
  }
  if (small->forecast != kStandardForecast) {
    appendBytes<ForecastRanks>(payload, {&small->forecast, 1});
  }
  appendBytes<std::int8_t>(payload, policy);
  return seal(kUntaggedWeightsFile, payload);
}

}  // namespace kaeshi::impl
