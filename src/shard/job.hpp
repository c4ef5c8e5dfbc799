#pragma once

#include <cstdint>
#include <filesystem>
#include <map>
#include <optional>
#include <string>

namespace kaeshi::impl {

// What the shards of a job, and every rerun of them, must agree on. The work is items numbered from
// 1, which are dealt out in turn.
struct Job {
  std::string command;
  // What an item is called in messages.
  std::string noun = "record";
  std::int64_t items = 0;
  // So many consecutive items stay together.
  int group = 1;
  int shards = 1;
  // Whatever else decides the results, by the name of its flag.
  std::map<std::string, std::string> settings{};

  void set(const std::string& name, const std::string& value);
  void set(const std::string& name, double value);
  // An absent value is no setting.
  template <typename Value>
  void set(const std::string& name, const std::optional<Value>& value) {
    if (value) set(name, *value);
  }
  void set(const std::string& name, std::uint64_t value) { set(name, std::to_string(value)); }
  void set(const std::string& name, int value) { set(name, std::to_string(value)); }
  void setFlag(const std::string& name, bool given) {
    if (given) set(name, "given");
  }

  // The index of the shard that does it.
  [[nodiscard]] int ownerOf(std::int64_t item) const;
  // The item that a shard does after `done` others. It is over `items` if there is none.
  [[nodiscard]] std::int64_t itemAfter(int shardIndex, std::int64_t done) const;
};

// "--depth is 4 there and 6 here", unless the jobs are the same.
std::optional<std::string> differenceOf(const Job& there, const Job& here);

// Sixteen hex digits that stand for the content, wherever it is kept.
std::string fingerprintOf(std::string_view content);
// Throws Error if the file cannot be read.
std::string fingerprintOfFile(const std::filesystem::path& path);
// The same for a file that is in memory.
std::string fingerprintOfFileWith(std::string_view content);

}  // namespace kaeshi::impl
