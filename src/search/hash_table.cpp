#include "search/hash_table.hpp"

#include <cstring>
#include <span>

namespace kaeshi::impl {
namespace {

constexpr std::size_t kLeastBuckets = 4;
// More than any machine has, and small enough that the size in bytes cannot overflow.
constexpr std::size_t kMostMegabytes = SIZE_MAX >> 21;
// Beyond this share of the buckets, clearing them all is as quick as visiting each.
constexpr std::size_t kListedShare = 8;
constexpr std::size_t kMostListed = 1 << 20;

}  // namespace

HashTable::HashTable(std::size_t megabytes, MemorySource memory)
    : bucketCount_(
          std::max(kLeastBuckets, (std::min(megabytes, kMostMegabytes) << 20) / sizeof(Bucket))),
      memory_(memory(bucketCount_ * sizeof(Bucket))),
      mostListed_(std::min(bucketCount_ / kListedShare, kMostListed)),
      used_(heapMemory(mostListed_ * sizeof(void*))) {}

void HashTable::listAsUsed(Bucket& bucket) {
  const std::size_t index = std::atomic_ref(usedCount_).fetch_add(1, std::memory_order_relaxed);
  if (index < mostListed_) static_cast<Bucket**>(used_.get())[index] = &bucket;
}

void HashTable::clear() {
  if (usedCount_ <= mostListed_) {
    for (Bucket* bucket : std::span(static_cast<Bucket**>(used_.get()), usedCount_)) *bucket = {};
  } else {
    std::memset(memory_.get(), 0, bucketCount_ * sizeof(Bucket));
  }
  usedCount_ = 0;
  age_ = 0;
}

}  // namespace kaeshi::impl
