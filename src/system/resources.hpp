#pragma once

#include <cstdint>
#include <filesystem>

namespace kaeshi::impl {

// What a process may use, and the defaults that fit it.
struct Resources {
  int cores = 1;
  std::uint64_t memoryBytes = 0;

  // The machine's, or less in a container. Read once.
  static const Resources& own();

  // These, lowered to the limits of the process's control group and of the groups above it.
  // `root` is where /proc and /sys are.
  [[nodiscard]] Resources withinControlGroup(const std::filesystem::path& root) const;

  // Both give `wanted`, or less so that all the tables fit in half of the memory; at least 1.
  [[nodiscard]] std::size_t hashMegabytes(std::size_t wanted, int engines = 1) const;
  [[nodiscard]] int engines(int wanted, std::size_t megabytesEach) const;
};

}  // namespace kaeshi::impl
