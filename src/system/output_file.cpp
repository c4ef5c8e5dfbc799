#include "system/output_file.hpp"

#include <sys/stat.h>
#include <unistd.h>

#include <cerrno>
#include <cstdio>
#include <system_error>

#include "base/error.hpp"
#include "system/codes.hpp"
#include "system/files.hpp"
#include "system/native.hpp"

namespace kaeshi::impl {
namespace {

namespace fs = std::filesystem;
using native::Opening;

// Enough to hold a whole game.
constexpr std::size_t kHeadBytes = 256 << 10;

[[noreturn]] void refuseOutput(const fs::path& path, const std::string& cause) {
  throw Error(path.string() + ": " + cause);
}

[[noreturn]] void failToWrite(const fs::path& path, int error) {
  throw Error(codes::kCannotWriteFile, path.string(), causeOf(error));
}

fs::file_status statusOfOutput(const fs::path& path) {
  if (path.empty()) throw Error("the name of an output is empty");
  std::error_code error;
  const fs::file_status status = native::statusOf(path, error);
  if (!status_known(status)) failToWrite(path, error.value());
  if (is_directory(status)) refuseOutput(path, "cannot write: this is a folder");
  return status;
}

fs::path targetOf(const fs::path& path) {
  return weakly_canonical(absolute(native::followLinks(path)));
}

void refuseInputs(const fs::path& path, const InputNames& inputs) {
  if (!is_regular_file(statusOfOutput(path))) return;
  for (const std::string& input : inputs) {
    std::error_code noFile;
    if (input == "-" ? native::isSameFile(STDIN_FILENO, path) : equivalent(path, input, noFile)) {
      refuseOutput(path, "this is the input; give the output another name");
    }
  }
}

// Opens `path` if it is a stream. Sharing a standard stream's place in a file keeps what we print
// and what we write from overwriting each other.
void openIfStream(const fs::path& path, std::optional<File>& file) {
  const fs::file_status status = statusOfOutput(path);
  for (const int standard : {STDOUT_FILENO, STDERR_FILENO}) {
    if (!file && native::isSameFile(standard, path) && !is_character_file(status)) {
      file.emplace(dup(standard), path.string());
    }
  }
  if (is_block_file(status)) refuseOutput(path, "cannot write: this is a disk");
  // /dev/fd/3 may lead to a file that has no name left to replace.
  const bool nameless = is_regular_file(status) && !exists(targetOf(path));
  if (!file && (is_other(status) || nameless)) file.emplace(path, Opening::Append);
}

void checkFile(const fs::path& path, const OutputKind& kind) {
  const fs::file_status status = statusOfOutput(path);
  if (!exists(status)) {
    const fs::path folder = targetOf(path).parent_path();
    if (!is_directory(folder)) refuseOutput(path, "there is no such folder");
    return;
  }
  const std::string head = File(path, Opening::ReadPieces).read(0, kHeadBytes);
  if (!head.empty() && !kind.recognises(head)) {
    refuseOutput(path, "this holds " + std::string(describe(contentOf(head))) + ", not " +
                           std::string(kind.description) + "; give the output another name");
  }
  refuseReadOnly(path);
}

// A new file beside `target`, which has the access that `target` has. It is removed unless kept.
class FileBeside {
 public:
  FileBeside(const OutputFile& output, const std::string& extension) {
    const bool replacing = exists(output.target());
    const fs::perms mode =
        replacing ? fs::perms::owner_read | fs::perms::owner_write : File::kUsualMode;
    const std::string name = output.path().string();
    for (int number = 1; !file_; ++number) {
      path_ = output.target();
      path_ += (number == 1 ? "" : "." + std::to_string(number)) + extension;
      const int descriptor = native::open(path_, Opening::Create, mode);
      if (descriptor >= 0) {
        file_.emplace(descriptor, name);
      } else if (errno != EEXIST) {
        refuseOutput(name, "cannot write in its folder: " + causeOf(errno).english());
      }
    }
    if (replacing) native::copyAccess(file_->descriptor(), output.target());
  }

  ~FileBeside() {
    if (!file_) return;
    file_.reset();
    std::error_code ignored;
    fs::remove(path_, ignored);
  }

  FileBeside(const FileBeside&) = delete;
  FileBeside& operator=(const FileBeside&) = delete;

  fs::path keep(std::string_view content) {
    file_->write(content);
    file_->sync();
    file_.reset();
    return path_;
  }

 private:
  fs::path path_;
  std::optional<File> file_;
};

std::string temporaryExtension() { return "." + std::to_string(getpid()) + ".tmp"; }

int openLock(const fs::path& lockPath, const OutputFile& file) {
  const int descriptor = native::open(lockPath, Opening::Lock, File::kUsualMode);
  if (descriptor >= 0) return descriptor;
  if (errno != EWOULDBLOCK) failToWrite(lockPath, errno);
  refuseOutput(file.path(), "another process is changing it; try again when that has finished");
}

// The file itself cannot carry the lock, since each save puts another in its place.
fs::path lockPathOf(const OutputFile& file) {
  if (file.isStream()) refuseOutput(file.path(), "cannot change it: it is not a file of its own");
  return file.target().parent_path() / ("." + file.target().filename().string() + ".lock");
}

}  // namespace

OutputKind::OutputKind(Content content)
    : description(describe(content)),
      recognises([content](std::string_view head) { return contentOf(head) == content; }) {}

OutputFile::OutputFile(fs::path path, OutputKind kind, const InputNames& inputs)
    : path_(std::move(path)), kind_(std::move(kind)) {
  openIfStream(path_, stream_);
  refuseInputs(path_, inputs);
  if (stream_) return;
  checkFile(path_, kind_);
  target_ = targetOf(path_);
  const FileBeside trial(*this, temporaryExtension());
}

bool OutputFile::holdsAnything() const {
  return !stream_ && is_regular_file(target_) && file_size(target_) > 0;
}

fs::path OutputFile::backUp() const { return FileBeside(*this, ".bak").keep(readFile(target_)); }

void OutputFile::replace(std::string_view content) const {
  if (stream_) {
    std::fflush(stdout);
    stream_->write(content);
    return;
  }
  const fs::path written = FileBeside(*this, temporaryExtension()).keep(content);
  try {
    // The work may have taken hours, and the file may have changed meanwhile.
    checkFile(target_, kind_);
    if (!native::replace(target_, written)) {
      refuseOutput(path_, "cannot replace: " + causeOf(errno).english());
    }
  } catch (const Error& error) {
    throw Error(error.what() + ("; the new content is in " + written.string()));
  }
}

AppendFile::AppendFile(fs::path path, const OutputKind& kind, const InputNames& inputs,
                       Sharing sharing)
    : path_(std::move(path)) {
  openIfStream(path_, file_);
  refuseInputs(path_, inputs);
  if (file_) return;
  checkFile(path_, kind);
  file_.emplace(path_, sharing == Sharing::Alone ? Opening::AppendAlone : Opening::Append);
  reader_.emplace(path_, Opening::ReadPieces);
}

void AppendFile::append(std::string_view lines) const {
  struct stat status {};
  const bool unended = reader_ && fstat(reader_->descriptor(), &status) == 0 &&
                       status.st_size > 0 && reader_->read(status.st_size - 1, 1) != "\n";
  // One write, so that another process's lines cannot come between.
  file_->write((unended ? "\n" : "") + std::string(lines));
}

FileClaim::FileClaim(const OutputFile& file)
    : lockPath_(lockPathOf(file)), lock_(openLock(lockPath_, file), lockPath_.string()) {}

FileClaim::~FileClaim() { native::unlock(lockPath_); }

void refuseReadOnly(const fs::path& path) {
  if (!is_regular_file(path)) return;
  // The system would let root write it.
  constexpr fs::perms kWriters =
      fs::perms::owner_write | fs::perms::group_write | fs::perms::others_write;
  if ((fs::status(path).permissions() & kWriters) == fs::perms::none) {
    throw Error(codes::kCannotWriteFile, path.string(), Message(codes::kFileIsReadOnly));
  }
  if (!native::mayWrite(path)) failToWrite(path, errno);
}

void makeFolder(const fs::path& folder) {
  std::error_code error;
  create_directories(folder, error);
  if (error) refuseOutput(folder, "cannot make the folder: " + error.message());
}

void refuseInputAsStandardOutput(const std::string& input) {
  const bool piped = input == "-";
  struct stat output {};
  if (fstat(STDOUT_FILENO, &output) != 0 || !S_ISREG(output.st_mode)) return;
  if (piped ? native::isSameFile(STDOUT_FILENO, STDIN_FILENO)
            : native::isSameFile(STDOUT_FILENO, input)) {
    refuseOutput(piped ? "standard input" : input, "this input is also the standard output");
  }
}

}  // namespace kaeshi::impl
