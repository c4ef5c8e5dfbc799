#include "server/memory_plan.hpp"

#include <gtest/gtest.h>

namespace kaeshi::impl {
namespace {

TEST(MemoryPlanTest, TablesAndRequestsFitAContainerAndLeaveOneTabItsSearches) {
  for (const std::uint64_t megabytes : {64, 200, 512, 1000, 2048}) {
    const Resources container{.cores = 1, .memoryBytes = megabytes << 20};
    const std::uint64_t hash = defaultServerHash(container);
    const std::uint64_t searches = searchesAtOnce(container, hash);
    EXPECT_GE(searches, 2);
    EXPECT_LE(searches * hash + (requestBudget(container) >> 20), megabytes * 3 / 4) << megabytes;
  }
}

TEST(MemoryPlanTest, ALargeMachineHasTheUsualLimits) {
  const Resources machine{.cores = 8, .memoryBytes = std::uint64_t{16} << 30};
  EXPECT_EQ(defaultServerHash(machine), 128);
  EXPECT_EQ(searchesAtOnce(machine, 128), 8);
  EXPECT_EQ(requestBudget(machine), 512 << 20);
}

}  // namespace
}  // namespace kaeshi::impl
