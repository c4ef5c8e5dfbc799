#pragma once

#include <cstdint>
#include <filesystem>
#include <string_view>

namespace kaeshi::impl {

// A file that one process at a time adds to. The claim ends with the process, however that ends,
// and holds only on file systems that have locks. Faults throw Error with the file and the cause.
class AppendFile {
 public:
  // Creates it if need be.
  explicit AppendFile(std::filesystem::path path);
  ~AppendFile();
  AppendFile(const AppendFile&) = delete;
  AppendFile& operator=(const AppendFile&) = delete;

  [[nodiscard]] const std::filesystem::path& path() const { return path_; }
  // Unbuffered, so it survives the death of the process.
  void append(std::string_view bytes) const;
  void truncate(std::uint64_t size) const;
  // Waits for the disk.
  void sync() const;

 private:
  std::filesystem::path path_;
  int descriptor_;
};

}  // namespace kaeshi::impl
