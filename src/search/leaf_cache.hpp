#pragma once

#include <algorithm>
#include <vector>

#include "core/position.hpp"
#include "search/tuning.hpp"

namespace kaeshi::impl {

constexpr int kNotCached = INT16_MAX;

inline std::uint64_t leafKeyOf(Bitboard player, Bitboard opponent) {
  return player * 0x9e3779b97f4a7c15 + std::rotl(opponent, 29) * 0xd1342543de82ef95;
}

// One thread's proved bounds for small positions. They stay true, so they outlive a search.
//
// A slot is only 16 bytes, yet cannot be mistaken for another position's. Given the opponent's
// discs, a key stands for exactly one set of the player's, because it multiplies that set by an odd
// number. The key's top bits are the slot's index, which frees as many bits for the bound. That
// needs `Bits` to be at least 10.
template <const int& Bits>
class LeafCache {
 public:
  LeafCache() : slots_(std::size_t{1} << Bits) {}

  void clear() { std::ranges::fill(slots_, Slot{}); }
  void prefetch(std::uint64_t key) const { __builtin_prefetch(&slots_[indexOf(key)]); }

  // A bound that settles on which side of the odd `alpha` the score lies, or kNotCached.
  [[nodiscard]] int settle(std::uint64_t key, Bitboard opponent, int alpha) const {
    const Slot& slot = slots_[indexOf(key)];
    const std::uint64_t data = slot.keyAndData ^ (key << Bits);
    if (((data >> Bits) | (slot.opponent ^ opponent)) != 0) return kNotCached;
    const int score = static_cast<std::int8_t>(data);  // NOLINT(bugprone-signed-char-misuse)
    return (data & (score > alpha ? kLowerBound : kUpperBound)) != 0 ? score : kNotCached;
  }

  void store(std::uint64_t key, Bitboard opponent, int score, int alpha) {
    const std::uint64_t data =
        static_cast<std::uint8_t>(score) | (score > alpha ? kLowerBound : kUpperBound);
    slots_[indexOf(key)] = {opponent, key << Bits | data};
  }

 private:
  static constexpr std::uint64_t kLowerBound = 1 << 8;
  static constexpr std::uint64_t kUpperBound = 1 << 9;

  struct alignas(16) Slot {
    Bitboard opponent;
    std::uint64_t keyAndData;
  };

  static std::size_t indexOf(std::uint64_t key) { return key >> (64 - Bits); }

  std::vector<Slot> slots_;
};

}  // namespace kaeshi::impl
