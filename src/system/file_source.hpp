#pragma once

#include <filesystem>

#include "base/byte_source.hpp"

namespace kaeshi::impl {

// Opening and reading throw Error with the cause.
ByteSource openFileSource(const std::filesystem::path& path);
ByteSource standardInputSource();

}  // namespace kaeshi::impl
