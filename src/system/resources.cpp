#include "system/resources.hpp"

#include <algorithm>
#include <cmath>
#include <fstream>
#include <optional>
#include <string>
#include <vector>

#include "base/text.hpp"
#include "system/native.hpp"

namespace kaeshi::impl {
namespace {

// None if there is no such file, as on a system without control groups.
std::vector<std::string> linesIn(const std::filesystem::path& file) {
  std::vector<std::string> lines;
  std::ifstream stream(file);
  for (std::string line; std::getline(stream, line);) lines.push_back(line);
  return lines;
}

// Nothing for "max" and -1, which both mean no limit.
std::optional<double> limitIn(const std::filesystem::path& file, int wordsBefore = 0) {
  std::ifstream stream(file);
  std::string word;
  for (int i = 0; i <= wordsBefore; ++i) stream >> word;
  const std::optional<double> number = stream ? parseNumber(word) : std::nullopt;
  return number > 0 ? number : std::nullopt;
}

void lowerCores(Resources& resources, std::optional<double> quota, std::optional<double> period) {
  if (!quota || !period) return;
  resources.cores =
      static_cast<int>(std::min<double>(resources.cores, std::ceil(*quota / *period)));
}

// A folder has the files of version 1 or those of version 2.
void lowerToGroup(Resources& resources, const std::filesystem::path& group) {
  lowerCores(resources, limitIn(group / "cpu.max"), limitIn(group / "cpu.max", 1));
  lowerCores(resources, limitIn(group / "cpu.cfs_quota_us"), limitIn(group / "cpu.cfs_period_us"));
  for (const char* name : {"memory.max", "memory.high", "memory.limit_in_bytes"}) {
    const std::optional<double> bytes = limitIn(group / name);
    if (bytes && *bytes < static_cast<double>(resources.memoryBytes)) {
      resources.memoryBytes = static_cast<std::uint64_t>(*bytes);
    }
  }
}

std::uint64_t tableMegabytes(const Resources& resources) { return resources.memoryBytes / 2 >> 20; }

}  // namespace

const Resources& Resources::own() {
  static const Resources resources =
      Resources{std::max(1, native::cores()), native::physicalMemoryBytes()}.withinControlGroup(
          "/");
  return resources;
}

Resources Resources::withinControlGroup(const std::filesystem::path& root) const {
  Resources resources = *this;
  // "4:cpu,cpuacct:/docker/1f" in version 1, and "0::/user.slice" in version 2.
  for (const std::string& line : linesIn(root / "proc/self/cgroup")) {
    const std::size_t first = line.find(':');
    const std::size_t second = line.find(':', first + 1);
    if (second == std::string::npos) continue;
    // A container may see its own group at the top, and none of the folders that the line names.
    std::filesystem::path group =
        root / "sys/fs/cgroup" / line.substr(first + 1, second - first - 1);
    lowerToGroup(resources, group);
    for (const auto& name : std::filesystem::path(line.substr(second + 1)).relative_path()) {
      lowerToGroup(resources, group /= name);
    }
  }
  return resources;
}

std::size_t Resources::hashMegabytes(std::size_t wanted, int engines) const {
  return std::max<std::size_t>(1, std::min<std::uint64_t>(wanted, tableMegabytes(*this) / engines));
}

int Resources::engines(int wanted, std::size_t megabytesEach) const {
  const std::uint64_t fitting = tableMegabytes(*this) / std::max<std::size_t>(1, megabytesEach);
  return std::max(1, static_cast<int>(std::min<std::uint64_t>(wanted, fitting)));
}

}  // namespace kaeshi::impl
