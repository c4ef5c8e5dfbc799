#pragma once

#include <algorithm>
#include <cassert>
#include <vector>

#include "core/position.hpp"

namespace kaeshi::impl {

constexpr int kNotCached = INT16_MAX;

inline std::uint64_t leafKeyOf(Bitboard player, Bitboard opponent) {
  return player * 0x9e3779b97f4a7c15 + std::rotl(opponent, 29) * 0xd1342543de82ef95;
}

// One thread's proved bounds for small positions, in 2^WantedBits slots. They stay true, so they
// are kept from one search to the next.
//
// A slot is only 16 bytes, yet it cannot be mistaken for another position's:
// 1. It holds the opponent's discs in full.
// 2. Given those, a key stands for just one set of the player's discs, since multiplying by an odd
//    number can be undone.
// 3. The key's top bits are the slot's index, and the slot holds all its other bits. That leaves as
//    many bits free as the index has, and the bound goes there.
template <const int& WantedBits>
class LeafCache {
 public:
  LeafCache() : slots_(std::size_t{1} << indexBits()) {}

  void clear() { std::ranges::fill(slots_, Slot{}); }
  void prefetch(std::uint64_t key) const { __builtin_prefetch(&slots_[indexOf(key)]); }

  // A bound that settles on which side of the odd `alpha` the score lies, or kNotCached.
  [[nodiscard]] int probe(std::uint64_t key, Bitboard opponent, int alpha) const {
    const Slot& slot = slots_[indexOf(key)];
    const std::uint64_t data = slot.keyAndData ^ (key << indexBits());
    if (((data >> indexBits()) | (slot.opponent ^ opponent)) != 0) return kNotCached;
    const int score = static_cast<std::int8_t>(data);  // NOLINT(bugprone-signed-char-misuse)
    return (data & (score > alpha ? kLowerBound : kUpperBound)) != 0 ? score : kNotCached;
  }

  void store(std::uint64_t key, Bitboard opponent, int score, int alpha) {
    assert(score % 2 == 0 && std::abs(score) <= kMaxDiscScore);
    const std::uint64_t data =
        static_cast<std::uint8_t>(score) | (score > alpha ? kLowerBound : kUpperBound);
    slots_[indexOf(key)] = {opponent, key << indexBits() | data};
  }

 private:
  // The data is a byte of score and one of these flags.
  static constexpr std::uint64_t kLowerBound = 1 << 8;
  static constexpr std::uint64_t kUpperBound = 1 << 9;
  static constexpr int kDataBits = 10;

  struct alignas(16) Slot {
    Bitboard opponent;
    std::uint64_t keyAndData;
  };

  // With a shorter index the data would overlap the key, so the cache is never smaller than that.
  static int indexBits() { return WantedBits > kDataBits ? WantedBits : kDataBits; }
  static std::size_t indexOf(std::uint64_t key) { return key >> (64 - indexBits()); }

  std::vector<Slot> slots_;
};

}  // namespace kaeshi::impl
