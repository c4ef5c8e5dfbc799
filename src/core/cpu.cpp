#include "core/cpu.hpp"

#include <cstdlib>

#include "core/rules.hpp"

namespace kaeshi::impl {
namespace {

#define KAESHI_ISA_NAME(isa, ...) #isa,
constexpr std::array kPathNames{KAESHI_FOR_EACH_ISA(KAESHI_ISA_NAME, )};

}  // namespace

std::vector<CpuPath> supportedCpuPaths() {
  std::vector<CpuPath> paths;
  for (std::size_t index = 0; index < kPathNames.size(); ++index) {
    const auto path = static_cast<CpuPath>(index);
    if (rulesFor(path).runsOnThisProcessor()) paths.push_back(path);
  }
  return paths;
}

CpuPath activeCpuPath() {
  static const CpuPath active = [] {
    const char* wanted = std::getenv("KAESHI_CPU");  // NOLINT(concurrency-mt-unsafe): read once
    const std::vector<CpuPath> paths = supportedCpuPaths();
    for (const CpuPath path : paths) {
      if (wanted != nullptr && cpuPathName(path) == wanted) return path;
    }
    return paths.back();
  }();
  return active;
}

std::string_view cpuPathName(CpuPath path) { return kPathNames[static_cast<std::size_t>(path)]; }

}  // namespace kaeshi::impl
