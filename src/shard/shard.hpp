#pragma once

#include <string>
#include <string_view>

namespace kaeshi::impl {

constexpr int kMaxShards = 10000;

// One of the processes that share a job.
struct Shard {
  int index = 1;  // from 1
  int count = 1;

  // "2/8"
  [[nodiscard]] std::string text() const;
};

// "I/N", or "mpi" or "slurm" for what that launcher has put in the environment. Throws Error.
Shard parseShard(std::string_view text);

}  // namespace kaeshi::impl
