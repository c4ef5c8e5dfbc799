#include "shard/shard.hpp"

#include <fmt/core.h>

#include <array>
#include <cstdlib>

#include "base/error.hpp"
#include "base/text.hpp"

namespace kaeshi::impl {
namespace {

struct Launcher {
  std::string_view name;
  std::string_view program;
  const char* rankVariable;  // counts from 0
  const char* sizeVariable;
};

constexpr std::array kLaunchers{
    Launcher{"mpi", "Open MPI's mpirun", "OMPI_COMM_WORLD_RANK", "OMPI_COMM_WORLD_SIZE"},
    Launcher{"slurm", "srun", "SLURM_PROCID", "SLURM_NTASKS"}};

int numberFrom(const Launcher& launcher, const char* variable) {
  const char* value = std::getenv(variable);  // NOLINT(concurrency-mt-unsafe): nothing calls setenv
  if (value == nullptr) {
    throw Error(fmt::format("{} is not set; start this with {}", variable, launcher.program));
  }
  const std::optional<int> number = parseInteger(value);
  if (!number || *number < 0 || *number > kMaxShards) {
    throw Error(
        fmt::format("{} is {}, not a number from 0 to {}", variable, excerpt(value), kMaxShards));
  }
  return *number;
}

Shard uncheckedShard(std::string_view text) {
  for (const Launcher& launcher : kLaunchers) {
    if (text != launcher.name) continue;
    return {numberFrom(launcher, launcher.rankVariable) + 1,
            numberFrom(launcher, launcher.sizeVariable)};
  }
  if (const std::vector<std::string_view> parts = splitAt(text, '/'); parts.size() == 2) {
    const std::optional<int> index = parseInteger(parts[0]);
    const std::optional<int> count = parseInteger(parts[1]);
    if (index && count) return {*index, *count};
  }
  throw Error(excerpt(text) + " is not I/N, mpi or slurm");
}

}  // namespace

std::string Shard::text() const { return fmt::format("{}/{}", index, count); }

Shard parseShard(std::string_view text) {
  const Shard shard = uncheckedShard(text);
  if (shard.index < 1 || shard.index > shard.count || shard.count > kMaxShards) {
    throw Error(fmt::format("there is no shard {}: I runs from 1 to N, and N is at most {}",
                            shard.text(), kMaxShards));
  }
  return shard;
}

}  // namespace kaeshi::impl
