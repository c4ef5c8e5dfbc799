#pragma once

#include <filesystem>
#include <string>
#include <string_view>

namespace kaeshi::impl {

// Both throw Error, naming the file and the cause.
std::string readFile(const std::filesystem::path& path);
// Replaces a file by one of the same kind, through an OutputFile.
void replaceFile(const std::filesystem::path& path, std::string_view content);

}  // namespace kaeshi::impl
