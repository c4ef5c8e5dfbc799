#pragma once

#include <gtest/gtest.h>

#include <ostream>

#include "core/board.hpp"
#include "core/cpu.hpp"

namespace kaeshi::impl {

// GoogleTest finds these by name.
inline void PrintTo(CpuPath path, std::ostream* out) { *out << cpuPathName(path); }
inline void PrintTo(Position position, std::ostream* out) { *out << toString(Board{position}); }

}  // namespace kaeshi::impl

// Declares a suite whose TEST_Ps run once on each code path that this processor supports.
// NOLINTBEGIN(bugprone-macro-parentheses): the argument names a class
#define KAESHI_SUITE_ON_EVERY_PATH(Suite)                                     \
  class Suite : public testing::TestWithParam<CpuPath> {};                    \
  INSTANTIATE_TEST_SUITE_P(On, Suite, testing::ValuesIn(supportedCpuPaths()), \
                           testing::PrintToStringParamName())
// NOLINTEND(bugprone-macro-parentheses)
