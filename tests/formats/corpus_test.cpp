#include <filesystem>

#include "fuzz_check.hpp"
#include "game_support.hpp"
#include "system/files.hpp"

namespace kaeshi::impl {
namespace {

TEST(FuzzCorpus, SeedsAndPastFindingsAreReadWithoutFault) {
  int files = 0;
  for (const auto& entry : std::filesystem::recursive_directory_iterator("tests/fuzz/corpus")) {
    if (!entry.is_regular_file()) continue;
    EXPECT_EQ(faultInReading(readFile(entry.path())), "") << entry.path();
    ++files;
  }
  EXPECT_GT(files, 0);
}

}  // namespace
}  // namespace kaeshi::impl
