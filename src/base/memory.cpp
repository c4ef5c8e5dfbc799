#include "base/memory.hpp"

#include <cstdlib>

#include "base/codes.hpp"
#include "base/error.hpp"

namespace kaeshi::impl {

std::shared_ptr<void> heapMemory(std::size_t bytes) {
  constexpr std::size_t kCacheLine = 64;
  std::size_t space = bytes + kCacheLine;
  const std::shared_ptr<void> block(std::calloc(space, 1), &std::free);
  void* start = block.get();
  if (start == nullptr) throw Error(codes::kHeapExhausted, bytes >> 20);
  return {block, std::align(kCacheLine, bytes, start, space)};
}

}  // namespace kaeshi::impl
