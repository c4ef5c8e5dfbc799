#include "eval/parameters.hpp"

#include "base/error.hpp"
#include "base/sealed_file.hpp"
#include "system/files.hpp"

namespace kaeshi::impl {
namespace {

constexpr FileKind kWeightsFile{"KAESHIWT", 1, codes::kSealedWeights};

}  // namespace

Parameters::Parameters() : embedding(networkFolding().count), small(std::make_unique<Small>()) {
  small->ranker.setClassic();
}

Parameters::Parameters(std::string_view content, const std::string& name) : Parameters() {
  std::string_view payload = unseal(kWeightsFile, content, name);
  if (payload.size() != std::span(embedding).size_bytes() + sizeof small->heads +
                            sizeof small->ranker + sizeof small->errors) {
    throw Error(name + ": these weights are for a network of another size");
  }
  takeBytes<EmbeddingRow>(payload, embedding);
  takeBytes<NetworkHead>(payload, small->heads);
  takeBytes<Ranker>(payload, {&small->ranker, 1});
  takeBytes<ErrorModel>(payload, {&small->errors, 1});
}

std::string Parameters::fileContent() const {
  std::string payload;
  appendBytes<EmbeddingRow>(payload, embedding);
  appendBytes<NetworkHead>(payload, small->heads);
  appendBytes<Ranker>(payload, {&small->ranker, 1});
  appendBytes<ErrorModel>(payload, {&small->errors, 1});
  return seal(kWeightsFile, payload);
}

Parameters loadParameters(const std::filesystem::path& path) {
  // Checked first, so that a wrong file of any size is refused quickly.
  constexpr std::uintmax_t kMostBytes = 256 << 20;
  std::error_code unknownSize;
  const std::uintmax_t bytes = std::filesystem::file_size(path, unknownSize);
  if (std::filesystem::exists(path, unknownSize) && bytes > kMostBytes) {
    throw Error(path.string() + ": not a Kaeshi weights file");
  }
  return {readFile(path), path.string()};
}

}  // namespace kaeshi::impl
