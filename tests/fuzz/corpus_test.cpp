#include <gtest/gtest.h>

#include <filesystem>
#include <fstream>
#include <iterator>

#include "fuzz/parsers.hpp"

namespace kaeshi::impl {
namespace {

class FuzzCorpus : public testing::TestWithParam<std::string> {};

TEST_P(FuzzCorpus, SeedsAndPastFindingsAreReadWithoutFault) {
  int accepted = 0;
  for (const auto& entry : std::filesystem::directory_iterator("tests/fuzz/corpus/" + GetParam())) {
    SCOPED_TRACE(entry.path());
    std::ifstream file(entry.path(), std::ios::binary);
    const std::string bytes(std::istreambuf_iterator<char>(file), {});
    const bool good = !entry.path().filename().string().starts_with("bad-");
    // A seed that is refused would leave most of its parser unfuzzed.
    EXPECT_EQ(parserAccepts(GetParam(), bytes), good);
    accepted += static_cast<int>(good);
  }
  EXPECT_GT(accepted, 0);
}

std::vector<std::string> parserNames() {
  std::vector<std::string> names;
  for (const auto& entry : std::filesystem::directory_iterator("tests/fuzz/corpus")) {
    names.push_back(entry.path().filename().string());
  }
  return names;
}

INSTANTIATE_TEST_SUITE_P(Parsers, FuzzCorpus, testing::ValuesIn(parserNames()),
                         [](const auto& name) { return name.param; });

}  // namespace
}  // namespace kaeshi::impl
