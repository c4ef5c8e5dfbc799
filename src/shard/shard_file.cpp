#include "shard/shard_file.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <charconv>

#include "base/error.hpp"
#include "base/text.hpp"
#include "system/random_access_file.hpp"

namespace kaeshi::impl {
namespace {

constexpr std::string_view kShardMagic = "kaeshi-shard\t";
constexpr std::string_view kShardVersion = "1";
constexpr std::size_t kShardBlockBytes = 16 << 10;
// Far more than the review of a game takes.
constexpr std::size_t kLongestShardLine = 16 << 20;

enum HeadingField : std::uint8_t {
  kMagicField,
  kVersionField,
  kIndexField,
  kShardsField,
  kCommandField,
  kNounField,
  kItemsField,
  kGroupField,
  kFirstSettingField
};

std::string withChecksum(const std::string& fields, std::string_view heading) {
  return fmt::format("{}\t{}\n", fields, fingerprintOf(std::string(heading) + fields));
}

template <typename Number>
Number numberOrZero(std::string_view field) {
  Number number = 0;
  std::from_chars(field.data(), field.data() + field.size(), number);
  return number;
}

}  // namespace

std::filesystem::path shardFileIn(const std::filesystem::path& folder, const Shard& shard) {
  return folder / fmt::format("shard-{}-of-{}.tsv", shard.index, shard.count);
}

std::vector<std::filesystem::path> shardFilesIn(const std::filesystem::path& folder) {
  std::error_code error;
  std::vector<std::filesystem::path> files;
  for (const auto& entry : std::filesystem::directory_iterator(folder, error)) {
    const std::string name = entry.path().filename().string();
    if (name.starts_with("shard-") && name.ends_with(".tsv")) files.push_back(entry.path());
  }
  if (error) throw Error(folder.string() + ": cannot list: " + error.message());
  std::ranges::sort(files);
  return files;
}

bool startsAsShardFile(std::string_view head) {
  return head.starts_with(kShardMagic) || kShardMagic.starts_with(head);
}

std::string shardHeading(const Job& job, int shardIndex) {
  std::string fields =
      fmt::format("{}{}\t{}\t{}\t{}\t{}\t{}\t{}", kShardMagic, kShardVersion, shardIndex,
                  job.shards, job.command, job.noun, job.items, job.group);
  for (const auto& [name, value] : job.settings) fields += fmt::format("\t{}={}", name, value);
  return withChecksum(fields, "");
}

std::string shardLine(const ShardEntry& entry, std::string_view heading) {
  return withChecksum(fmt::format("{}\t{}\t{}", entry.item, entry.result, entry.fault), heading);
}

std::optional<ShardReader> ShardReader::open(const std::filesystem::path& path) {
  ShardReader reader(path);
  const std::optional<std::string> heading = reader.nextLine();
  if (!startsAsShardFile(reader.ahead_)) {
    throw Error(path.string() + ": not a Kaeshi shard file");
  }
  if (!heading) return std::nullopt;
  reader.heading_ = *heading;
  reader.parseHeading();
  reader.ahead_.erase(0, heading->size());
  reader.soundBytes_ = heading->size();
  return reader;
}

void ShardReader::parseHeading() {
  const std::vector<std::string_view> fields = splitAt(heading_, '\t');
  if (fields.size() > kFirstSettingField) {
    if (fields[kVersionField] != kShardVersion) {
      throw Error(fmt::format("{}: a shard file of version {}; this program reads version {}",
                              path_.string(), excerpt(fields[kVersionField]), kShardVersion));
    }
    shardIndex_ = numberOrZero<int>(fields[kIndexField]);
    job_ = {.command = printable(fields[kCommandField]),
            .noun = printable(fields[kNounField]),
            .items = numberOrZero<std::int64_t>(fields[kItemsField]),
            .group = numberOrZero<int>(fields[kGroupField]),
            .shards = numberOrZero<int>(fields[kShardsField])};
    for (std::size_t i = kFirstSettingField; i + 1 < fields.size(); ++i) {
      const std::size_t equals = fields[i].find('=');
      job_.settings.emplace(fields[i].substr(0, equals), fields[i].substr(equals + 1));
    }
  }
  const bool inRange = 1 <= shardIndex_ && shardIndex_ <= job_.shards &&
                       job_.shards <= kMaxShards && job_.group >= 1 && job_.items >= 1;
  if (!inRange || shardHeading(job_, shardIndex_) != heading_) {
    throw Error(path_.string() + ": line 1 is damaged; delete the file and run its shard again");
  }
}

void ShardReader::requireJob(const Job& expected, std::string_view advice) const {
  if (const std::optional<std::string> difference = differenceOf(job_, expected)) {
    throw Error(
        fmt::format("{} belongs to another job: {}. {}", path_.string(), *difference, advice));
  }
}

// With its line break. It stays in `ahead_`.
std::optional<std::string> ShardReader::nextLine() {
  for (std::size_t searched = 0; searched < kLongestShardLine;) {
    const std::size_t end = ahead_.find('\n', searched);
    if (end != std::string::npos) return ahead_.substr(0, end + 1);
    searched = ahead_.size();
    ahead_ += RandomAccessFile(path_).read(soundBytes_ + searched, kShardBlockBytes);
    if (ahead_.size() == searched) break;
  }
  return std::nullopt;
}

std::optional<ShardEntry> ShardReader::next() {
  if (ended_) return std::nullopt;
  const std::optional<std::string> line = nextLine();
  const std::int64_t item = job_.itemAfter(shardIndex_, entries_);
  if (line && item <= job_.items) {
    if (const std::vector<std::string_view> fields = splitAt(*line, '\t'); fields.size() == 4) {
      ShardEntry entry{item, std::string(fields[1]), std::string(fields[2])};
      if (shardLine(entry, heading_) == *line) {
        ahead_.erase(0, line->size());
        soundBytes_ += line->size();
        ++entries_;
        return entry;
      }
    }
  }
  ended_ = true;
  if (!ahead_.empty()) {
    damage_ = fmt::format("{}: line {} is {}", path_.string(), entries_ + 2,
                          line ? "damaged" : "cut short");
  }
  return std::nullopt;
}

}  // namespace kaeshi::impl
