// The rules that each system keeps by its own means. tests/cli/test_writing.py has the rest.

#include "system/output_file.hpp"

#include <gtest/gtest.h>
#include <unistd.h>

#include "base/error.hpp"
#include "system/files.hpp"
#include "system/random_access_file.hpp"

namespace kaeshi::impl {
namespace {

class Output : public testing::Test {
 protected:
  Output() { create_directories(folder); }
  ~Output() override { remove_all(folder); }

  [[nodiscard]] std::ptrdiff_t fileCount() const {
    return std::distance(std::filesystem::directory_iterator(folder), {});
  }

  const OutputKind anything{"anything", [](std::string_view) { return true; }};
  const std::filesystem::path folder =
      std::filesystem::temp_directory_path() / ("kaeshi-\u77f3-" + std::to_string(getpid()));
  const std::filesystem::path path = folder / "\u00e9 \U00020bb7";
};

TEST_F(Output, AFileIsReplacedUnderAReaderWhoKeepsTheOldContent) {
  const OutputFile file(path, anything);
  file.replace("old\r\n\x1a.");
  {
    const RandomAccessFile reader(path);
    file.replace("new");
    file.replace("newer\n");
    EXPECT_EQ(reader.read(0, 100), "old\r\n\x1a.");
  }
  EXPECT_EQ(readFile(path), "newer\n");
  EXPECT_EQ(fileCount(), 1);
}

TEST_F(Output, AClaimKeepsOthersOutUntilItEnds) {
  const OutputFile file(path, anything);
  {
    const FileClaim claim(file);
    EXPECT_THROW(FileClaim{file}, Error);
  }
  EXPECT_NO_THROW(FileClaim{file});
  EXPECT_EQ(fileCount(), 0);
}

TEST_F(Output, TwoWritersAddToOneFile) {
  const AppendFile one(path, anything);
  const AppendFile other(path, anything);
  one.append("a\n");
  other.append("b");
  one.append("c\n");
  one.sync();
  EXPECT_EQ(readFile(path), "a\nb\nc\n");
}

TEST_F(Output, AWriterAloneAddsAfterWhatItCutsOff) {
  const AppendFile alone(path, anything, {}, AppendFile::Sharing::Alone);
  EXPECT_THROW(AppendFile(path, anything, {}, AppendFile::Sharing::Alone), Error);
  alone.append("a\nb\n");
  alone.truncate(2);
  alone.append("c\n");
  EXPECT_EQ(readFile(path), "a\nc\n");
}

TEST_F(Output, TheNullDeviceIsAStream) {
#ifdef _WIN32
  const OutputFile file("NUL", anything);
#else
  const OutputFile file("/dev/null", anything);
#endif
  ASSERT_TRUE(file.isStream());
  file.replace("gone");
}

}  // namespace
}  // namespace kaeshi::impl
