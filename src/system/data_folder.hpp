#pragma once

#include <filesystem>

namespace kaeshi::impl {

// Where the user's own files go: $KAESHI_HOME, or the platform's usual place. It may not exist yet.
// Throws Error if the environment names no home at all.
std::filesystem::path userDataFolder();

}  // namespace kaeshi::impl
