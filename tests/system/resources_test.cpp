#include "system/resources.hpp"

#include <gtest/gtest.h>
#include <unistd.h>

#include <fstream>
#include <map>
#include <string>

namespace kaeshi::impl {
namespace {

constexpr std::uint64_t kMegabyte = 1 << 20;
constexpr Resources kHost{64, 65536 * kMegabyte};

// The cores and megabytes that kHost has in a system whose /sys/fs/cgroup holds `files`.
std::pair<int, std::uint64_t> within(const std::string& groups,
                                     const std::map<std::string, std::string>& files) {
  const std::filesystem::path root =
      std::filesystem::temp_directory_path() / ("kaeshi-cgroup-" + std::to_string(getpid()));
  const auto put = [&](const std::string& name, const std::string& content) {
    create_directories((root / name).parent_path());
    std::ofstream(root / name) << content << '\n';
  };
  put("proc/self/cgroup", groups);
  for (const auto& [name, content] : files) put("sys/fs/cgroup/" + name, content);
  const Resources resources = kHost.withinControlGroup(root);
  remove_all(root);
  return {resources.cores, resources.memoryBytes / kMegabyte};
}

using Found = std::pair<int, std::uint64_t>;

TEST(Resources, AContainerOfVersion2) {
  EXPECT_EQ(within("0::/", {{"cpu.max", "200000 100000"}, {"memory.max", "268435456"}}),
            Found(2, 256));
  EXPECT_EQ(within("0::/", {{"memory.max", "max"}, {"memory.high", "104857600"}}), Found(64, 100));
}

TEST(Resources, AContainerOfVersion1SeesItsGroupAtTheTop) {
  EXPECT_EQ(within("5:memory:/docker/1f\n4:cpu,cpuacct:/docker/1f\n1:name=systemd:/docker/1f",
                   {{"cpu,cpuacct/cpu.cfs_quota_us", "150000"},
                    {"cpu,cpuacct/cpu.cfs_period_us", "50000"},
                    {"memory/memory.limit_in_bytes", "536870912"}}),
            Found(3, 512));
}

TEST(Resources, TheTightestGroupAboveUsCounts) {
#ifdef _WIN32
  GTEST_SKIP() << "a folder's name cannot hold a colon";
#endif
  EXPECT_EQ(within("0::/jobs/a:b/step", {{"jobs/cpu.max", "400000 100000"},
                                         {"jobs/memory.max", "1073741824"},
                                         {"jobs/a:b/memory.max", "67108864"},
                                         {"jobs/a:b/step/cpu.max", "800000 100000"},
                                         {"jobs/a:b/step/memory.max", "max"},
                                         {"jobs/other/cpu.max", "100000 100000"}}),
            Found(4, 64));
}

TEST(Resources, APartOfACoreCountsAsOne) {
  EXPECT_EQ(within("0::/", {{"cpu.max", "10000 100000"}}).first, 1);
  EXPECT_EQ(within("0::/", {{"cpu.max", "250000 100000"}}).first, 3);
}

TEST(Resources, WhatIsNoLimitLeavesTheMachines) {
  const Found host(64, 65536);
  EXPECT_EQ(within("", {}), host);
  EXPECT_EQ(within("0::/", {{"cpu.max", "max 100000"}, {"memory.max", "max"}}), host);
  EXPECT_EQ(within("0::/", {{"cpu.max", "100000"}, {"memory.max", ""}}), host);
  EXPECT_EQ(within("0::/", {{"cpu.max", "99000000 100000"}}), host);
  EXPECT_EQ(
      within("2:memory:/\n1:cpu:/", {{"cpu/cpu.cfs_quota_us", "-1"},
                                     {"cpu/cpu.cfs_period_us", "100000"},
                                     {"memory/memory.limit_in_bytes", "9223372036854771712"}}),
      host);
}

TEST(Resources, TablesTakeAtMostHalfOfTheMemory) {
  EXPECT_EQ(kHost.hashMegabytes(128, 8), 128U);
  EXPECT_EQ(kHost.engines(8, 128), 8);
  constexpr Resources kSmall{2, 200 * kMegabyte};
  EXPECT_EQ(kSmall.hashMegabytes(128), 100U);
  EXPECT_EQ(kSmall.hashMegabytes(128, 4), 25U);
  EXPECT_EQ(kSmall.hashMegabytes(128, 1000), 1U);
  EXPECT_EQ(kSmall.engines(8, 32), 3);
  EXPECT_EQ(kSmall.engines(8, 128), 1);
}

}  // namespace
}  // namespace kaeshi::impl
