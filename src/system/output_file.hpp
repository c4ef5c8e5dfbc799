#pragma once

// The one way to write a file. Making an output checks it, so make it before the work starts.
// Every fault throws Error with the file and the cause.

#include <filesystem>
#include <functional>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "base/content.hpp"
#include "system/file.hpp"

namespace kaeshi::impl {

// The files that a command reads, as its arguments name them: "-" is standard input, and one that
// names no file is passed over.
using InputNames = std::vector<std::string>;

// What an output is to hold, and therefore what it may hold already.
struct OutputKind {
  // NOLINTNEXTLINE(google-explicit-constructor): most kinds are no more than their mark
  OutputKind(Content content);
  OutputKind(std::string_view name, std::function<bool(std::string_view head)> test)
      : description(name), recognises(std::move(test)) {}

  std::string_view description;
  std::function<bool(std::string_view head)> recognises;
};

// A file that is written whole. It refuses a folder, an input, a file of another kind, a read-only
// file, and a place where no file can be made. An empty file is of every kind.
class OutputFile {
 public:
  OutputFile(std::filesystem::path path, OutputKind kind, const InputNames& inputs = {});

  [[nodiscard]] const std::filesystem::path& path() const { return path_; }
  // Where the symbolic links lead.
  [[nodiscard]] const std::filesystem::path& target() const { return target_; }
  // A pipe, a device or our own standard output, which is written to and never replaced.
  [[nodiscard]] bool isStream() const { return stream_.has_value(); }
  // Whether there is anything that replace() would destroy.
  [[nodiscard]] bool holdsAnything() const;

  // Copies the file to NAME.bak, or NAME.2.bak and so on if that is taken, and says which.
  [[nodiscard]] std::filesystem::path backUp() const;
  // Keeps the mode. A reader or a crash sees the old content or the new.
  void replace(std::string_view content) const;

 private:
  std::filesystem::path path_;
  std::filesystem::path target_;
  OutputKind kind_;
  std::optional<File> stream_;
};

// A file that lines are added to, created if need be. It refuses what OutputFile does.
class AppendFile {
 public:
  enum class Sharing : bool { Shared, Alone };

  // Alone, it also refuses a file that another process has open in that way.
  AppendFile(std::filesystem::path path, const OutputKind& kind, const InputNames& inputs = {},
             Sharing sharing = Sharing::Shared);

  [[nodiscard]] const std::filesystem::path& path() const { return path_; }
  // Starts on a fresh line. Unbuffered, so it survives the death of the process.
  void append(std::string_view lines) const;
  // Only when alone.
  void truncate(std::uint64_t size) const { file_->truncate(size); }
  void sync() const { file_->sync(); }

 private:
  std::filesystem::path path_;
  std::optional<File> file_;
  std::optional<File> reader_;  // none for a stream
};

// Keeps other processes from claiming a file, between reading it and replacing it. The claim ends
// with the process, however that ends, and holds only on file systems that have locks.
class FileClaim {
 public:
  explicit FileClaim(const OutputFile& file);
  ~FileClaim();
  FileClaim(const FileClaim&) = delete;
  FileClaim& operator=(const FileClaim&) = delete;

 private:
  std::filesystem::path lockPath_;
  File lock_;
};

// For a file that a library writes.
void refuseReadOnly(const std::filesystem::path& path);
// With its parents, unless it is there.
void makeFolder(const std::filesystem::path& folder);

// Refuses an input that standard output is redirected to, as in `convert a.ggf >> a.ggf`.
void refuseInputAsStandardOutput(const std::string& input);

}  // namespace kaeshi::impl
