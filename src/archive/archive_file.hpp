#pragma once

#include <atomic>
#include <filesystem>

#include "archive/database.hpp"

namespace kaeshi::impl {

// The user's archive on disk. It may be shared by threads, each of which opens its own connection.
class ArchiveFile {
 public:
  // Nothing is touched yet.
  explicit ArchiveFile(std::filesystem::path path) : path_(std::move(path)) {}

  [[nodiscard]] const std::filesystem::path& path() const { return path_; }
  // Writing creates a missing archive; reading finds it empty. An old one is upgraded; if it cannot
  // be written, reading gets an upgraded copy. Throws Error, leaving the file as it is, if it is
  // not an archive, is damaged or is of a newer version.
  [[nodiscard]] Database open(Intent intent);

 private:
  int checkedVersion(Database& database, const std::filesystem::path& file, Intent intent);

  std::filesystem::path path_;
  std::atomic<bool> checked_ = false;
};

// The last step of ArchiveFile::open, for a database that was found to be of `version`.
Database ofPresentVersion(Database database, int version, Intent intent);

// An archive in memory, from the content of its file, with every page checked and at the present
// version. Throws Error as ArchiveFile::open does, and for a blank file.
Database archiveFromBytes(std::string_view bytes);

}  // namespace kaeshi::impl
