#pragma once

// Which of the instruction sets in core/isa the hot code runs on.

#include <array>
#include <cstdint>
#include <string_view>
#include <vector>

#include "core/isa/sets.hpp"  // written by Sets.cmake

// NOLINTBEGIN(bugprone-macro-parentheses): the arguments are names and declarations
#define KAESHI_ISA_ENUMERATOR(isa, ...) isa,
#define KAESHI_ISA_DECLARATION(isa, ...) \
  namespace isa {                        \
  __VA_ARGS__;                           \
  }
#define KAESHI_ISA_ADDRESS(isa, name) &isa::name,
// NOLINTEND(bugprone-macro-parentheses)

// A *.isa.cpp file defines its entry point once for each instruction set. The first macro declares
// them all, inside kaeshi::impl, and the second names the one for a CpuPath.
#define KAESHI_DECLARE_PER_ISA(...) KAESHI_FOR_EACH_ISA(KAESHI_ISA_DECLARATION, __VA_ARGS__)
#define KAESHI_FOR_PATH(path, name) \
  (*std::array{KAESHI_FOR_EACH_ISA(KAESHI_ISA_ADDRESS, name)}[static_cast<std::size_t>(path)])

namespace kaeshi::impl {

enum class CpuPath : std::uint8_t { KAESHI_FOR_EACH_ISA(KAESHI_ISA_ENUMERATOR, ) };

// Data that all the instruction sets share is aligned and padded to this many bytes.
constexpr std::size_t kWidestVector = KAESHI_WIDEST_VECTOR;

// The paths that this processor can run, best last.
std::vector<CpuPath> supportedCpuPaths();
// The best of them, unless KAESHI_CPU names another. It is decided once.
CpuPath activeCpuPath();
std::string_view cpuPathName(CpuPath path);

}  // namespace kaeshi::impl
