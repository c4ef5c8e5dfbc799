#pragma once

#include <functional>
#include <span>

namespace kaeshi::impl {

// Fills the start of the buffer and says how much, waiting only for the first byte; 0 at the end.
using ByteSource = std::function<std::size_t(std::span<char>)>;

}  // namespace kaeshi::impl
