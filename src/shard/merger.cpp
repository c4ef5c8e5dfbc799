#include "shard/merger.hpp"

#include <fmt/core.h>

#include "base/error.hpp"
#include "shard/shard_writer.hpp"

namespace kaeshi::impl {
namespace {

constexpr int kMostMissingListed = 8;

}  // namespace

Merger::Merger(const std::filesystem::path& folder) {
  std::string first;
  for (const std::filesystem::path& file : shardFilesIn(folder)) {
    std::optional<ShardReader> reader = ShardReader::open(file);
    if (!reader) continue;
    if (parts_.empty()) {
      job_ = reader->job();
      parts_.resize(job_.shards);
      first = file.filename().string();
    }
    reader->requireJob(job_, "Here means " + first);
    Part& part = parts_[reader->shardIndex() - 1];
    if (part.reader) {
      throw Error(fmt::format("{}: there are two files of shard {}; keep one", file.string(),
                              reader->shardIndex()));
    }
    part.reader = std::move(reader);
  }
  if (parts_.empty()) throw Error(folder.string() + ": no shard has written here");
}

void Merger::forEach(const std::function<void(const ShardEntry&)>& take) {
  checkEach([&](std::int64_t item) {
    std::optional<ShardReader>& reader = partOf(item).reader;
    const std::optional<ShardEntry> entry = reader ? reader->next() : std::nullopt;
    if (entry) take(*entry);
    return entry.has_value();
  });
}

void Merger::checkEach(const std::function<bool(std::int64_t item)>& present) {
  for (std::int64_t item = 1; item <= job_.items; ++item) {
    if (present(item)) continue;
    Part& part = partOf(item);
    if (++part.missing <= kMostMissingListed) {
      part.firstMissing += fmt::format("{}{}", part.missing == 1 ? "" : ", ", item);
    }
    part.lastMissing = item;
  }
}

std::vector<std::string> Merger::gaps() const {
  std::vector<std::string> sentences;
  for (int index = 1; index <= job_.shards; ++index) {
    const Part& part = parts_[index - 1];
    if (part.missing == 0) continue;
    if (part.reader && !part.reader->damage().empty()) sentences.push_back(part.reader->damage());
    sentences.push_back(fmt::format(
        "shard {} {}lacks {}: {}{}", Shard{index, job_.shards}.text(),
        part.reader ? "" : "has not written here, and ", countedItems(job_, part.missing),
        part.firstMissing,
        part.missing > kMostMissingListed ? fmt::format(" ... {}", part.lastMissing) : ""));
  }
  return sentences;
}

}  // namespace kaeshi::impl
