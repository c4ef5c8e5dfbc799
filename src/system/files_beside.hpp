#pragma once

#include <filesystem>

#include "base/byte_source.hpp"

namespace kaeshi::impl {

// The files in the same folder as `path`.
FileByName filesBeside(const std::filesystem::path& path);

}  // namespace kaeshi::impl
