#pragma once

#include <functional>

#include "shard/shard_file.hpp"

namespace kaeshi::impl {

// Reads the files of a job's shards back into the order of the items.
class Merger {
 public:
  // Throws Error if the folder holds no job, or more than one.
  explicit Merger(const std::filesystem::path& folder);

  [[nodiscard]] const Job& job() const { return job_; }
  // Calls `take` for each item that was done.
  void forEach(const std::function<void(const ShardEntry&)>& take);
  // For a job that keeps its results elsewhere: `present` says whether it finds the item.
  void checkEach(const std::function<bool(std::int64_t item)>& present);
  // After either: a sentence for each damaged file, and for each shard that lacks items.
  [[nodiscard]] std::vector<std::string> gaps() const;

 private:
  struct Part {
    std::optional<ShardReader> reader;
    std::int64_t missing = 0;
    std::string firstMissing;
    std::int64_t lastMissing = 0;
  };

  Part& partOf(std::int64_t item) { return parts_[job_.ownerOf(item) - 1]; }

  Job job_;
  std::vector<Part> parts_;
};

}  // namespace kaeshi::impl
