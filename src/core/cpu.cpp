#include "core/cpu.hpp"

#include <array>
#include <cstdlib>

namespace kaeshi::impl {

std::vector<CpuPath> supportedCpuPaths() {
  std::vector<CpuPath> paths{CpuPath::Portable};
#ifdef __x86_64__
  __builtin_cpu_init();
  if (__builtin_cpu_supports("avx2") && __builtin_cpu_supports("bmi") &&
      __builtin_cpu_supports("bmi2") && __builtin_cpu_supports("fma") &&
      __builtin_cpu_supports("popcnt")) {
    paths.push_back(CpuPath::Avx2);
  }
#elif defined(__aarch64__)
  paths.push_back(CpuPath::Neon);
#endif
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

std::string_view cpuPathName(CpuPath path) {
  constexpr std::array kNames = {"portable", "avx2", "neon"};
  return kNames[static_cast<std::size_t>(path)];
}

}  // namespace kaeshi::impl
