#pragma once

#include <cstddef>
#include <memory>

namespace kaeshi::impl {

// Gives zeroed memory for a large table, aligned to a cache line. Throws Error if there is too
// little.
using MemorySource = std::shared_ptr<void> (*)(std::size_t bytes);

// The source that needs nothing but the standard library.
std::shared_ptr<void> heapMemory(std::size_t bytes);

}  // namespace kaeshi::impl
