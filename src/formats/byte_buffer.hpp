#pragma once

#include <string>
#include <string_view>

#include "base/byte_source.hpp"

namespace kaeshi::impl {

inline ByteSource sourceOfBytes(std::string bytes) {
  return [bytes = std::move(bytes), used = std::size_t{0}](std::span<char> buffer) mutable {
    const std::size_t size = bytes.copy(buffer.data(), buffer.size(), used);
    used += size;
    return size;
  };
}

// The bytes of a source that have been read and not yet used.
class ByteBuffer {
 public:
  explicit ByteBuffer(ByteSource source) : source_(std::move(source)) {}

  // Valid until the next read.
  [[nodiscard]] std::string_view bytes() const { return std::string_view(bytes_).substr(used_); }
  void drop(std::size_t count) { used_ += count; }

  // False at the end of the source.
  bool readMore() {
    constexpr std::size_t kBlockBytes = std::size_t{32} << 10;
    if (ended_) return false;
    bytes_.erase(0, used_);
    used_ = 0;
    const std::size_t kept = bytes_.size();
    bytes_.resize(kept + kBlockBytes);
    const std::size_t added = source_(std::span(bytes_).subspan(kept));
    bytes_.resize(kept + added);
    ended_ = added == 0;
    filled_ = added == kBlockBytes;
    return !ended_;
  }

  // False once a pipe has given all that it had. A file gives less than was asked only at its end.
  [[nodiscard]] bool mayHaveMoreNow() const { return filled_ || !bytes().empty(); }

  // The next `count` bytes, or fewer at the end of the source.
  std::string_view peek(std::size_t count) {
    while (bytes().size() < count && readMore()) {
    }
    return bytes().substr(0, count);
  }

 private:
  ByteSource source_;
  std::string bytes_;
  std::size_t used_ = 0;
  bool ended_ = false;
  bool filled_ = false;
};

}  // namespace kaeshi::impl
