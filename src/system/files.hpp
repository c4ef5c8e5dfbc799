#pragma once

#include <cstdio>
#include <filesystem>
#include <functional>
#include <string>
#include <string_view>

namespace kaeshi::impl {

// Both throw Error, naming the file and the cause.
std::string readFile(const std::filesystem::path& path);
// Writes, syncs and renames, so that a reader or a crash sees the old content or the new.
void replaceFile(const std::filesystem::path& path, std::string_view content);

// What `write` puts into a temporary file. Throws Error if none can be made.
std::string captureOutput(const std::function<void(std::FILE*)>& write);

}  // namespace kaeshi::impl
