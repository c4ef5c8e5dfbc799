#pragma once

#include <filesystem>
#include <string>
#include <string_view>

namespace kaeshi::impl {

// Both throw Error, naming the file and the cause.
std::string readFile(const std::filesystem::path& path);
// Writes, syncs and renames, so that a reader or a crash sees the old content or the new.
void replaceFile(const std::filesystem::path& path, std::string_view content);

}  // namespace kaeshi::impl
