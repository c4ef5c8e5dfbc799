#pragma once

#include <mutex>

#include "shard/shard_file.hpp"
#include "system/output_file.hpp"

namespace kaeshi::impl {

// One shard's part of a job, carried on from wherever an earlier run left it.
class ShardWriter {
 public:
  // Throws Error if the folder holds another job, or another process is running this shard.
  ShardWriter(const std::filesystem::path& folder, const Shard& shard, Job job);

  // Whether this run has to do the item.
  [[nodiscard]] bool wants(std::int64_t item) const {
    return item >= firstWanted_ && item <= job_.items && job_.ownerOf(item) == shard_.index;
  }
  [[nodiscard]] bool resumed() const { return resumed_; }
  // Why the end of the earlier run's file was dropped, if it was.
  [[nodiscard]] const std::string& damage() const { return damage_; }

  // Each wanted item comes once, from any thread. One that is early waits for those before it.
  // Throws Error if the file cannot be written.
  void add(ShardEntry entry);
  // "shard 2/8: 40 records done, 12 of them earlier". Throws Error if any is still to come.
  std::string finish();

 private:
  void resume(ShardReader& earlier);

  Shard shard_;
  Job job_;
  std::string heading_;
  AppendFile file_;
  bool resumed_ = false;
  std::string damage_;
  std::int64_t doneEarlier_ = 0;
  std::int64_t firstWanted_ = 0;

  std::mutex mutex_;
  std::int64_t done_ = 0;
  std::map<std::int64_t, ShardEntry> early_;
};

// "1 batch", "2 batches"
std::string countedItems(const Job& job, std::int64_t count);

}  // namespace kaeshi::impl
