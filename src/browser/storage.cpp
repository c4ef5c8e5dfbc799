// SQLite's file system in the browser. It has two files, the archive and its journal. A browser
// cannot create or delete a file in the middle of a call, so an empty file stands for none.

#include "browser/storage.hpp"

#include <sqlite3.h>
#include <unistd.h>

#include <chrono>
#include <cstring>

#include "archive/archive_file.hpp"
#include "archive/upgrade.hpp"
#include "browser/host.hpp"

namespace kaeshi::impl {
namespace {

constexpr const char* kStoredName = "archive.db";
constexpr int kSectorBytes = 4096;
constexpr int kLongestName = 64;

struct OpenFile : sqlite3_file {
  HostFile which;
};

HostFile hostFileOf(sqlite3_file* file) { return static_cast<OpenFile*>(file)->which; }

HostFile hostFileNamed(std::string_view name) {
  return name == kStoredName ? HostFile::Archive : HostFile::Journal;
}

// Writes are put off, so any call may be the one to find that the storage is full.
int statusOf(double outcome, int failure) {
  if (outcome == kHostIsFull) return SQLITE_FULL;
  return outcome < 0 ? failure : SQLITE_OK;
}

int readStored(sqlite3_file* file, void* into, int size, sqlite3_int64 offset) {
  const int count = hostRead(hostFileOf(file), into, size, static_cast<double>(offset));
  if (count < 0) return statusOf(count, SQLITE_IOERR_READ);
  std::memset(static_cast<char*>(into) + count, 0, size - count);
  return count < size ? SQLITE_IOERR_SHORT_READ : SQLITE_OK;
}

int writeStored(sqlite3_file* file, const void* bytes, int size, sqlite3_int64 offset) {
  return statusOf(hostWrite(hostFileOf(file), bytes, size, static_cast<double>(offset)),
                  SQLITE_IOERR_WRITE);
}

int truncateStored(sqlite3_file* file, sqlite3_int64 size) {
  return statusOf(hostTruncate(hostFileOf(file), static_cast<double>(size)), SQLITE_IOERR_TRUNCATE);
}

int sizeOfStored(sqlite3_file* file, sqlite3_int64* size) {
  *size = static_cast<sqlite3_int64>(hostFileSize(hostFileOf(file)));
  return statusOf(static_cast<double>(*size), SQLITE_IOERR_FSTAT);
}

constexpr sqlite3_io_methods kStoredMethods = [] {
  sqlite3_io_methods methods{};
  methods.iVersion = 1;
  methods.xClose = [](sqlite3_file*) { return SQLITE_OK; };
  methods.xRead = readStored;
  methods.xWrite = writeStored;
  methods.xTruncate = truncateStored;
  methods.xSync = [](sqlite3_file* file, int) {
    return statusOf(hostFlush(hostFileOf(file)), SQLITE_IOERR_FSYNC);
  };
  methods.xFileSize = sizeOfStored;
  methods.xLock = methods.xUnlock = [](sqlite3_file*, int) { return SQLITE_OK; };
  // Nobody else is writing, so a journal was left by a tab that ended, and is to be rolled back.
  methods.xCheckReservedLock = [](sqlite3_file*, int* reserved) {
    *reserved = 0;
    return SQLITE_OK;
  };
  methods.xFileControl = [](sqlite3_file*, int, void*) { return SQLITE_NOTFOUND; };
  methods.xSectorSize = [](sqlite3_file*) { return kSectorBytes; };
  methods.xDeviceCharacteristics = [](sqlite3_file*) { return 0; };
  return methods;
}();

int openStored(sqlite3_vfs*, const char* name, sqlite3_file* file, int flags, int* grantedFlags) {
  file->pMethods = nullptr;
  if ((flags & (SQLITE_OPEN_MAIN_DB | SQLITE_OPEN_MAIN_JOURNAL)) == 0 || name == nullptr) {
    return SQLITE_CANTOPEN;
  }
  file->pMethods = &kStoredMethods;
  static_cast<OpenFile*>(file)->which = hostFileNamed(name);
  if (grantedFlags != nullptr) *grantedFlags = flags;
  return SQLITE_OK;
}

int deleteStored(sqlite3_vfs*, const char* name, int /*syncFolder*/) {
  const HostFile file = hostFileNamed(name);
  return hostTruncate(file, 0) < 0 || hostFlush(file) < 0 ? SQLITE_IOERR_DELETE : SQLITE_OK;
}

int storedExists(sqlite3_vfs*, const char* name, int /*flags*/, int* exists) {
  const double size = hostFileSize(hostFileNamed(name));
  *exists = size > 0 ? 1 : 0;
  return statusOf(size, SQLITE_IOERR_ACCESS);
}

constinit sqlite3_vfs storedFiles = [] {
  sqlite3_vfs files{};
  files.iVersion = 1;
  files.szOsFile = sizeof(OpenFile);
  files.mxPathname = kLongestName;
  files.zName = "browser";
  files.xOpen = openStored;
  files.xDelete = deleteStored;
  files.xAccess = storedExists;
  files.xFullPathname = [](sqlite3_vfs*, const char* name, int size, char* full) {
    sqlite3_snprintf(size, full, "%s", name);
    return SQLITE_OK;
  };
  files.xRandomness = [](sqlite3_vfs*, int size, char* into) {
    return getentropy(into, size) == 0 ? size : 0;
  };
  files.xSleep = [](sqlite3_vfs*, int) { return 0; };
  files.xCurrentTime = [](sqlite3_vfs*, double* julianDay) {
    constexpr double kEpochDay = 2440587.5;
    using Days = std::chrono::duration<double, std::chrono::days::period>;
    *julianDay = kEpochDay + Days(std::chrono::system_clock::now().time_since_epoch()).count();
    return SQLITE_OK;
  };
  return files;
}();

}  // namespace

Database openStoredArchive(Intent intent) {
  Database database(kStoredName);
  const int version = archiveVersion(database);
  return ofPresentVersion(std::move(database), version, intent);
}

}  // namespace kaeshi::impl

extern "C" int sqlite3_os_init() { return sqlite3_vfs_register(&kaeshi::impl::storedFiles, 1); }
extern "C" int sqlite3_os_end() { return SQLITE_OK; }
