#include "system/machine.hpp"

#ifdef _WIN32
#include <windows.h>
#else
#include <sched.h>
#include <sys/mman.h>
#include <unistd.h>
#endif

#include <algorithm>
#include <memory>
#include <string>
#include <thread>

#include "base/error.hpp"

namespace kaeshi::impl {
namespace {

constexpr std::size_t kHugePageBytes = std::size_t{2} << 20;

#ifdef _WIN32

std::size_t physicalMemoryBytes() {
  MEMORYSTATUSEX status{};
  status.dwLength = sizeof status;
  GlobalMemoryStatusEx(&status);
  return status.ullTotalPhys;
}

void* mapPages(std::size_t bytes) {
  return VirtualAlloc(nullptr, bytes, MEM_RESERVE | MEM_COMMIT, PAGE_READWRITE);
}

void unmapPages(void* pages, std::size_t /*bytes*/) { VirtualFree(pages, 0, MEM_RELEASE); }

#else

std::size_t physicalMemoryBytes() {
  return static_cast<std::size_t>(sysconf(_SC_PHYS_PAGES)) *
         static_cast<std::size_t>(sysconf(_SC_PAGESIZE));
}

void* mapPages(std::size_t bytes) {
  void* pages = mmap(nullptr, bytes, PROT_READ | PROT_WRITE, MAP_PRIVATE | MAP_ANONYMOUS, -1, 0);
  // NOLINTNEXTLINE(performance-no-int-to-ptr): the system's own constant
  return pages == MAP_FAILED ? nullptr : pages;
}

void unmapPages(void* pages, std::size_t bytes) { munmap(pages, bytes); }

#endif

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
  mapping_ = mapPages(mappedBytes_);
  if (mapping_ == nullptr) {
    throw Error("cannot allocate " + megabytes(bytes) + ": the system refused");
  }
  data_ = mapping_;
  std::size_t space = mappedBytes_;
  std::align(kHugePageBytes, bytes, data_, space);
#ifdef MADV_HUGEPAGE
  madvise(data_, space, MADV_HUGEPAGE);
#endif
}

LargeBlock::~LargeBlock() { unmapPages(mapping_, mappedBytes_); }

}  // namespace kaeshi::impl
