#include "system/machine.hpp"

#include <sched.h>
#include <sys/mman.h>
#include <unistd.h>

#include <algorithm>
#include <memory>
#include <string>
#include <thread>

#include "system/error.hpp"

namespace kaeshi::impl {
namespace {

constexpr std::size_t kHugePageBytes = std::size_t{2} << 20;

std::size_t physicalMemoryBytes() {
  return static_cast<std::size_t>(sysconf(_SC_PHYS_PAGES)) *
         static_cast<std::size_t>(sysconf(_SC_PAGESIZE));
}

std::string megabytes(std::size_t bytes) { return std::to_string(bytes >> 20) + " MB"; }

}  // namespace

int availableCores() {
#ifdef __linux__
  cpu_set_t allowed;
  if (sched_getaffinity(0, sizeof allowed, &allowed) == 0) return CPU_COUNT(&allowed);
#endif
  return std::max(1, static_cast<int>(std::thread::hardware_concurrency()));
}

LargeBlock::LargeBlock(std::size_t bytes) : mappedBytes_(bytes + 2 * kHugePageBytes) {
  // An overcommitting system would grant more than it has, and kill the process later.
  if (bytes > physicalMemoryBytes()) {
    throw Error("cannot allocate " + megabytes(bytes) + ": this machine has " +
                megabytes(physicalMemoryBytes()));
  }
  mapping_ =
      mmap(nullptr, mappedBytes_, PROT_READ | PROT_WRITE, MAP_PRIVATE | MAP_ANONYMOUS, -1, 0);
  if (mapping_ == MAP_FAILED) {  // NOLINT(performance-no-int-to-ptr): the system's own constant
    throw Error("cannot allocate " + megabytes(bytes) + ": the system refused");
  }
  data_ = mapping_;
  std::size_t space = mappedBytes_;
  std::align(kHugePageBytes, bytes, data_, space);
#ifdef MADV_HUGEPAGE
  madvise(data_, space, MADV_HUGEPAGE);
#endif
}

LargeBlock::~LargeBlock() { munmap(mapping_, mappedBytes_); }

}  // namespace kaeshi::impl
