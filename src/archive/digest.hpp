#pragma once

#include <string_view>

#include "core/board.hpp"

namespace kaeshi::impl {

// A running 64-bit hash. Its values are stored, so changing it changes the archive's version.
class Digest {
 public:
  // The mixing is SplitMix64's.
  constexpr Digest& add(std::uint64_t word) {
    state_ += word + 0x9e3779b97f4a7c15;
    state_ = (state_ ^ (state_ >> 30)) * 0xbf58476d1ce4e5b9;
    state_ = (state_ ^ (state_ >> 27)) * 0x94d049bb133111eb;
    state_ ^= state_ >> 31;
    return *this;
  }
  constexpr Digest& add(const Board& board) {
    return add(board.position.player)
        .add(board.position.opponent)
        .add(static_cast<std::uint64_t>(board.toMove));
  }
  constexpr Digest& add(std::string_view text) {
    std::uint64_t word = 0;
    for (std::size_t at = 0; at < text.size(); ++at) {
      word = word << 8 | static_cast<unsigned char>(text[at]);
      if (at % sizeof word == sizeof word - 1) add(word);
    }
    return add(word).add(text.size());
  }
  [[nodiscard]] constexpr std::int64_t value() const { return static_cast<std::int64_t>(state_); }

 private:
  std::uint64_t state_ = 0;
};

}  // namespace kaeshi::impl
