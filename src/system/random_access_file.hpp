#pragma once

#include <cstdint>
#include <filesystem>
#include <string>

namespace kaeshi::impl {

// A file that any number of threads read pieces of. It is not mapped, so that a file that shrinks
// meanwhile gives a short read and not a signal. Faults throw Error with the file and the cause.
class RandomAccessFile {
 public:
  explicit RandomAccessFile(std::filesystem::path path);
  ~RandomAccessFile();
  RandomAccessFile(const RandomAccessFile&) = delete;
  RandomAccessFile& operator=(const RandomAccessFile&) = delete;

  // When it was opened.
  [[nodiscard]] std::uint64_t size() const { return size_; }
  // Shorter than `bytes` only at the end of the file.
  [[nodiscard]] std::string read(std::uint64_t offset, std::size_t bytes) const;

 private:
  [[noreturn]] void fail(const std::string& cause) const;

  std::filesystem::path path_;
  int descriptor_;
  std::uint64_t size_ = 0;
};

}  // namespace kaeshi::impl
