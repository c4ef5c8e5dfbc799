#include "train/dataset.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <charconv>

#include "base/error.hpp"
#include "base/sealed_file.hpp"
#include "system/files.hpp"
#include "system/output_file.hpp"

namespace kaeshi::impl {
namespace {

constexpr FileKind kBatchFile{"KAESHITD", 1, codes::kSealedTrainingData};
constexpr std::string_view kBatchPrefix = "batch-";

}  // namespace

std::filesystem::path Dataset::fileOf(int batch) const {
  return folder_ / fmt::format("{}{:06}.ktd", kBatchPrefix, batch);
}

std::vector<int> Dataset::batches() const {
  std::vector<int> numbers;
  if (!std::filesystem::exists(folder_)) return numbers;
  for (const auto& entry : std::filesystem::directory_iterator(folder_)) {
    const std::string name = entry.path().filename().string();
    if (!name.starts_with(kBatchPrefix)) continue;
    int number = 0;
    std::from_chars(name.data() + kBatchPrefix.size(), name.data() + name.size(), number);
    if (fileOf(number).filename() == name) numbers.push_back(number);
  }
  std::ranges::sort(numbers);
  return numbers;
}

std::vector<int> Dataset::newestBatches(int most) const {
  std::vector<int> numbers = batches();
  if (numbers.empty()) {
    throw Error(folder_.string() + ": no training data here; `kaeshi train selfplay` makes some");
  }
  if (std::ssize(numbers) > most) numbers.erase(numbers.begin(), numbers.end() - most);
  return numbers;
}

std::size_t Dataset::sampleCount(int batch) const {
  const std::uintmax_t bytes = std::filesystem::file_size(fileOf(batch));
  return (std::max<std::uintmax_t>(bytes, kSealBytes) - kSealBytes) / sizeof(Sample);
}

std::vector<Sample> Dataset::read(int batch) const {
  const std::string name = fileOf(batch).string();
  const std::string content = readFile(name);
  std::string_view payload = unseal(kBatchFile, content, name);
  if (payload.size() % sizeof(Sample) != 0) throw Error(name + ": it ends within a position");
  std::vector<Sample> samples(payload.size() / sizeof(Sample));
  takeBytes<Sample>(payload, samples);
  for (std::size_t i = 0; i < samples.size(); ++i) {
    if ((samples[i].player & samples[i].opponent) != 0) {
      throw Error(fmt::format("{}: position {} has two discs on one square", name, i + 1));
    }
  }
  return samples;
}

void Dataset::checkRoomFor(int count) const {
  makeFolder(folder_);
  int missing = 0;
  for (const int batch : batches()) missing += batch == missing ? 1 : 0;
  if (missing < count) const OutputFile trial(fileOf(missing), Content::TrainingData);
}

void Dataset::write(int batch, std::span<const Sample> samples) const {
  makeFolder(folder_);
  std::string payload;
  appendBytes(payload, samples);
  replaceFile(fileOf(batch), seal(kBatchFile, payload));
}

}  // namespace kaeshi::impl
