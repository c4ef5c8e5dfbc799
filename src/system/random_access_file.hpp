#pragma once

#include "system/file.hpp"

namespace kaeshi::impl {

// A file that any number of threads read pieces of. It is not mapped, so that a file that shrinks
// meanwhile gives a short read and not a signal.
class RandomAccessFile : private File {
 public:
  explicit RandomAccessFile(const std::filesystem::path& path);

  // When it was opened.
  [[nodiscard]] std::uint64_t size() const { return size_; }
  using File::read;

 private:
  std::uint64_t size_ = 0;
};

}  // namespace kaeshi::impl
