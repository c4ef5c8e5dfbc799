#pragma once

#include <functional>
#include <optional>
#include <span>
#include <string>

namespace kaeshi::impl {

// Fills the start of the buffer and says how much, waiting only for the first byte; 0 at the end.
using ByteSource = std::function<std::size_t(std::span<char>)>;

// The contents of the file of that name, if there is one.
using FileByName = std::function<std::optional<std::string>(const std::string& name)>;

}  // namespace kaeshi::impl
