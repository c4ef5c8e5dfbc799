#pragma once

#include <atomic>
#include <filesystem>

#include "archive/database.hpp"

namespace kaeshi::impl {

constexpr const char* kArchiveFileName = "archive.db";

// The user's archive on disk. It may be shared by threads, each of which opens its own connection.
class ArchiveFile {
 public:
  // An empty path stands for archive.db in the user's data folder. Nothing is touched yet.
  explicit ArchiveFile(std::filesystem::path path = {}) : path_(std::move(path)) {}

  [[nodiscard]] std::filesystem::path path() const;
  // Writing creates a missing archive; reading finds it empty. Throws Error, leaving the file as it
  // is, if it is not an archive, is damaged or is of a newer version.
  [[nodiscard]] Database open(Intent intent);

 private:
  std::filesystem::path path_;
  std::atomic<bool> checked_ = false;
};

}  // namespace kaeshi::impl
