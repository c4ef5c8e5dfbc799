#pragma once

#include <cstdio>
#include <filesystem>
#include <functional>
#include <string>
#include <string_view>

namespace kaeshi::impl {

// Both throw Error, naming the file and the cause.
std::string readFile(const std::filesystem::path& path);
// Replaces a file by one of the same kind, through an OutputFile.
void replaceFile(const std::filesystem::path& path, std::string_view content);

// What `write` puts into a temporary file. Throws Error if none can be made.
std::string captureOutput(const std::function<void(std::FILE*)>& write);

}  // namespace kaeshi::impl
