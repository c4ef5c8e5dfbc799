#pragma once

// A shard's file is lines of tab-separated fields, each line ending in a checksum. The first gives
// the job; each of the others gives an item, in the order in which they were dealt to the shard.

#include <vector>

#include "shard/job.hpp"
#include "shard/shard.hpp"

namespace kaeshi::impl {

struct ShardEntry {
  std::int64_t item = 0;
  // One line of JSON; empty for a bad record.
  std::string result{};
  // What was wrong with the item, if anything.
  std::string fault{};
};

std::filesystem::path shardFileIn(const std::filesystem::path& folder, const Shard& shard);
// Sorted. Throws Error if the folder cannot be listed.
std::vector<std::filesystem::path> shardFilesIn(const std::filesystem::path& folder);

// A heading that was cut short counts.
bool startsAsShardFile(std::string_view head);
std::string shardHeading(const Job& job, int shardIndex);
// Its checksum covers the heading too, so that a line from another file does not pass.
std::string shardLine(const ShardEntry& entry, std::string_view heading);

// Keeps no file open, so that a merge can read thousands side by side.
class ShardReader {
 public:
  // Nothing for a file whose first line is not yet whole. Throws Error if it is no shard's file.
  static std::optional<ShardReader> open(const std::filesystem::path& path);

  [[nodiscard]] const Job& job() const { return job_; }
  [[nodiscard]] int shardIndex() const { return shardIndex_; }
  // Throws Error, naming the first difference, if the file belongs to another job.
  void requireJob(const Job& expected, std::string_view advice) const;

  // Nothing from the end or the first unsound line on.
  std::optional<ShardEntry> next();
  // The size of what has been read and found sound.
  [[nodiscard]] std::uint64_t soundBytes() const { return soundBytes_; }
  // "FILE: line 7 is cut short", if that is why next() gave nothing.
  [[nodiscard]] const std::string& damage() const { return damage_; }

 private:
  explicit ShardReader(std::filesystem::path path) : path_(std::move(path)) {}

  std::optional<std::string> nextLine();
  void parseHeading();

  std::filesystem::path path_;
  std::string heading_;
  Job job_;
  int shardIndex_ = 1;
  // What was read of the file beyond `soundBytes_`.
  std::string ahead_;
  std::uint64_t soundBytes_ = 0;
  std::int64_t entries_ = 0;
  bool ended_ = false;
  std::string damage_;
};

}  // namespace kaeshi::impl
