#pragma once

#include <cstdint>
#include <filesystem>
#include <string>
#include <string_view>

#include "base/message.hpp"

namespace kaeshi::impl {

namespace native {
enum class Opening : std::uint8_t;
}

// An open file, without a buffer. Faults throw Error with its name and the cause.
class File {
 public:
  static constexpr auto kUsualMode = std::filesystem::perms(0666);

  File(const std::filesystem::path& path, native::Opening opening);
  // Takes over the result of a call that opens a file for writing.
  File(int descriptor, std::string name);
  ~File();
  File(const File&) = delete;
  File& operator=(const File&) = delete;

  [[nodiscard]] int descriptor() const { return descriptor_; }
  // Shorter than `bytes` only at the end of the file. Any number of threads may call it.
  [[nodiscard]] std::string read(std::uint64_t offset, std::size_t bytes) const;
  void write(std::string_view bytes) const;
  void truncate(std::uint64_t size) const;
  // Waits for the disk.
  void sync() const;

 private:
  [[noreturn]] void fail(const Code& code) const;

  std::string name_;
  int descriptor_;
};

// What a value of errno means.
Message causeOf(int error);

}  // namespace kaeshi::impl
