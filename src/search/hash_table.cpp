#include "search/hash_table.hpp"

#include <cstring>

namespace kaeshi::impl {
namespace {

constexpr std::size_t kLeastBuckets = 4;
// More than any machine has, and small enough that the size in bytes cannot overflow.
constexpr std::size_t kMostMegabytes = SIZE_MAX >> 21;

}  // namespace

HashTable::HashTable(std::size_t megabytes, MemorySource memory)
    : bucketCount_(
          std::max(kLeastBuckets, (std::min(megabytes, kMostMegabytes) << 20) / sizeof(Bucket))),
      memory_(memory(bucketCount_ * sizeof(Bucket))) {}

void HashTable::clear() {
  std::memset(memory_.get(), 0, bucketCount_ * sizeof(Bucket));
  age_ = 0;
}

}  // namespace kaeshi::impl
