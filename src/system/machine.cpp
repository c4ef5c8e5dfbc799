#include "system/machine.hpp"

#include <memory>

#include "base/error.hpp"
#include "system/codes.hpp"
#include "system/native.hpp"
#include "system/resources.hpp"

namespace kaeshi::impl {
namespace {

constexpr std::size_t kHugePageBytes = std::size_t{2} << 20;

}  // namespace

int availableCores() { return Resources::own().cores; }

LargeBlock::LargeBlock(std::size_t bytes) : mappedBytes_(bytes + 2 * kHugePageBytes) {
  // An overcommitting system would grant more than it has, and kill the process later.
  if (bytes > Resources::own().memoryBytes) {
    throw Error(codes::kMoreThanMachineHas, bytes >> 20, Resources::own().memoryBytes >> 20);
  }
  mapping_ = native::mapPages(mappedBytes_);
  if (mapping_ == nullptr) throw Error(codes::kMemoryRefused, bytes >> 20);
  data_ = mapping_;
  std::size_t space = mappedBytes_;
  std::align(kHugePageBytes, bytes, data_, space);
  native::preferHugePages(data_, space);
}

LargeBlock::~LargeBlock() { native::unmapPages(mapping_, mappedBytes_); }

}  // namespace kaeshi::impl
