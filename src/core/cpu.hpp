#pragma once

#include <cstdint>
#include <string_view>
#include <vector>

namespace kaeshi::impl {

enum class CpuPath : std::uint8_t { Portable, Avx2, Neon };

// The paths that this processor can run, best last.
std::vector<CpuPath> supportedCpuPaths();
// The best of them, unless KAESHI_CPU names another. It is decided once.
CpuPath activeCpuPath();
std::string_view cpuPathName(CpuPath path);

}  // namespace kaeshi::impl

// A *.isa.cpp file defines its entry point once per instruction set. The first macro declares
// them all, inside kaeshi::impl, and the second names the one for a CpuPath.
#ifdef __x86_64__
#define KAESHI_DECLARE_PER_ISA(...) \
  namespace portable {              \
  __VA_ARGS__;                      \
  }                                 \
  namespace avx2 {                  \
  __VA_ARGS__;                      \
  }
#define KAESHI_FOR_PATH(path, name) ((path) == CpuPath::Avx2 ? avx2::name : portable::name)
#elif defined(__aarch64__)
#define KAESHI_DECLARE_PER_ISA(...) \
  namespace portable {              \
  __VA_ARGS__;                      \
  }                                 \
  namespace neon {                  \
  __VA_ARGS__;                      \
  }
#define KAESHI_FOR_PATH(path, name) ((path) == CpuPath::Neon ? neon::name : portable::name)
#else
#define KAESHI_DECLARE_PER_ISA(...) \
  namespace portable {              \
  __VA_ARGS__;                      \
  }
#define KAESHI_FOR_PATH(path, name) (static_cast<void>(path), portable::name)
#endif
