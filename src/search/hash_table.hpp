#pragma once

#include <algorithm>
#include <array>
#include <atomic>
#include <cassert>

#include "base/memory.hpp"
#include "eval/scaled.hpp"
#include "search/draft.hpp"

namespace kaeshi::impl {

// Which side of the true score a stored one is on; Both means equal.
enum class Bound : std::uint8_t { None, Lower, Upper, Both };

// What a search learned of one position, in 32 bits. All zeros is an entry that says nothing, which
// is why the move is stored XOR kNoMove.
class HashEntry {
 public:
  HashEntry() = default;
  explicit HashEntry(std::uint32_t bits) : bits_(bits) {}
  HashEntry(Scaled score, Bound bound, Draft draft, Square move)
      : bits_(static_cast<std::uint32_t>(score.units) << 18 |
              static_cast<std::uint32_t>(bound) << 16 |
              static_cast<std::uint32_t>(draft.code() << 10 | (move ^ kNoMove) << 3)) {}

  [[nodiscard]] Scaled score() const { return {static_cast<std::int32_t>(bits_) >> 18}; }
  [[nodiscard]] Bound bound() const { return static_cast<Bound>(bits_ >> 16 & 3); }
  [[nodiscard]] Draft draft() const { return Draft::fromCode(static_cast<int>(bits_ >> 10 & 63)); }
  [[nodiscard]] Square move() const { return static_cast<Square>(bits_ >> 3 & 127) ^ kNoMove; }
  // The lowest three bits are the table's, for the entry's age.
  [[nodiscard]] std::uint32_t bits() const { return bits_; }

  // Whether a null-window search at the draft `needed` would fail high,
  [[nodiscard]] bool showsAbove(Scaled alpha, Draft needed) const {
    return has(Bound::Lower) && draft() >= needed && score() > alpha;
  }
  // would fail low,
  [[nodiscard]] bool showsAtMost(Scaled alpha, Draft needed) const {
    return has(Bound::Upper) && draft() >= needed && score() <= alpha;
  }
  // or need not be made at all.
  [[nodiscard]] bool settles(Scaled alpha, Draft needed) const {
    return showsAbove(alpha, needed) || showsAtMost(alpha, needed);
  }

 private:
  [[nodiscard]] bool has(Bound side) const {
    return (bits_ >> 16 & static_cast<std::uint32_t>(side)) != 0;
  }

  std::uint32_t bits_ = 0;
};

// The transposition table, shared by all threads. A probe never returns another position's entry:
// each entry is stored with its whole position, and each bucket is a seqlock, so a reader notices
// a writer that got in between and reports a miss.
class HashTable {
 public:
  explicit HashTable(std::size_t megabytes, MemorySource memory = heapMemory);

  // Neither may run during a search. After small searches, clear() visits only what they wrote.
  void clear();
  void beginSearch() { age_ = (age_ + 1) & kAgeMask; }

  void prefetch(Position position) const { __builtin_prefetch(&bucketOf(position)); }

  // An entry with Bound::None and kNoMove if there is none.
  [[nodiscard]] HashEntry probe(Position position) const {
    Bucket& bucket = bucketOf(position);
    const std::uint32_t version = read(bucket.version);
    std::uint32_t found = 0;
#pragma GCC unroll 3
    for (int way = 0; way < kWays; ++way) {
      const Bitboard differing = (read(bucket.positions[way].player) ^ position.player) |
                                 (read(bucket.positions[way].opponent) ^ position.opponent);
      const std::uint32_t bits = read(bucket.entries[way]);
      found = differing == 0 ? bits : found;
    }
    const bool undisturbed = (version & 1) == 0 && read(bucket.version) == version;
    return HashEntry(undisturbed ? found : 0);
  }

  void store(Position position, HashEntry entry) {
    Bucket& bucket = bucketOf(position);
    std::uint32_t version = read(bucket.version) & ~1U;
    // Losing an entry to another writer costs less than waiting for it.
    if (!std::atomic_ref(bucket.version).compare_exchange_strong(version, version + 1)) return;
    if (read(usedCount_) <= mostListed_ && version == 0) [[unlikely]]
      listAsUsed(bucket);
    int chosen = 0;
    int leastWorth = INT32_MAX;
    for (int way = 0; way < kWays; ++way) {
      const Position held{read(bucket.positions[way].player), read(bucket.positions[way].opponent)};
      const HashEntry old(read(bucket.entries[way]));
      if (held == position) {
        chosen = way;
        entry = merged(old, entry);
        break;
      }
      const int wayWorth = worth(held, old);
      chosen = wayWorth < leastWorth ? way : chosen;
      leastWorth = std::min(leastWorth, wayWorth);
    }
    write(bucket.positions[chosen].player, position.player);
    write(bucket.positions[chosen].opponent, position.opponent);
    write(bucket.entries[chosen], (entry.bits() & ~kAgeMask) | age_);
    write(bucket.version, version + 2);
  }

 private:
  static constexpr int kWays = 3;
  static constexpr std::uint32_t kAgeMask = 7;

  struct alignas(64) Bucket {
    std::array<Position, kWays> positions;
    std::array<std::uint32_t, kWays> entries;
    std::uint32_t version;  // odd while a writer is at work
  };

  template <typename Word>
  static Word read(Word& word) {
    return std::atomic_ref(word).load(std::memory_order_acquire);
  }
  template <typename Word>
  static void write(Word& word, Word value) {
    std::atomic_ref(word).store(value, std::memory_order_release);
  }

  void listAsUsed(Bucket& bucket);

  // Two proofs about one position can never contradict each other.
  static bool contradicts(HashEntry first, HashEntry second) {
    const Scaled justBelow = first.score() - kLeastStep;
    return first.showsAbove(justBelow, Draft::exact()) &&
           second.showsAtMost(justBelow, Draft::exact());
  }

  // The higher draft wins. A lower and an upper bound that meet make Bound::Both. A result
  // with no move keeps the old one, whatever its draft.
  static HashEntry merged(HashEntry old, HashEntry fresh) {
    assert(!contradicts(old, fresh) && !contradicts(fresh, old));
    if (old.draft() > fresh.draft()) return old;
    Bound bound = fresh.bound();
    if (old.draft() == fresh.draft() && old.score() == fresh.score()) {
      bound = static_cast<Bound>(static_cast<int>(bound) | static_cast<int>(old.bound()));
    }
    return {fresh.score(), bound, fresh.draft(),
            fresh.move() != kNoMove ? fresh.move() : old.move()};
  }

  // A full bucket gives up the entry that took the least work, and the older the sooner.
  [[nodiscard]] int worth(Position position, HashEntry entry) const {
    constexpr int kLossPerSearch = 4;
    const auto searchesAgo = static_cast<int>((age_ - entry.bits()) & kAgeMask);
    const int value = entry.draft().effort(position.emptyCount()) - kLossPerSearch * searchesAgo;
    return entry.bound() == Bound::None ? INT32_MIN : value;
  }

  [[nodiscard]] Bucket& bucketOf(Position position) const {
    // The high 64 bits of hash * bucketCount_.
    const std::uint64_t hash = position.hash();
#if SIZE_MAX > UINT32_MAX
    __extension__ using Product = unsigned __int128;
    const auto index = Product{hash} * bucketCount_ >> 64;
#else
    const auto index =
        ((hash >> 32) * bucketCount_ + ((hash & UINT32_MAX) * bucketCount_ >> 32)) >> 32;
#endif
    return static_cast<Bucket*>(memory_.get())[index];
  }

  std::size_t bucketCount_;
  std::shared_ptr<void> memory_;
  std::uint32_t age_ = 0;
  // Pointers to the buckets written since clear(). The list is whole until the count passes its
  // size.
  std::size_t mostListed_;
  std::shared_ptr<void> used_;
  alignas(64) std::size_t usedCount_ = 0;
};

}  // namespace kaeshi::impl
