#include "archive/archive_file.hpp"

#include <fmt/core.h>

#include "archive/schema.hpp"
#include "base/error.hpp"
#include "base/text.hpp"
#include "system/data_folder.hpp"

namespace kaeshi::impl {
namespace {

// Checking every page of a larger archive would take longer than a search, which notices damage
// to the pages that it reads.
constexpr std::int64_t kAlwaysCheckedBytes = std::int64_t{16} << 20;

[[noreturn]] void refuseFile(const std::filesystem::path& path, std::string_view cause) {
  throw Error(fmt::format("{}: {}", printable(path.string()), cause));
}

bool isBlank(Database& database) {
  return database.integer("SELECT count(*) FROM sqlite_master") == 0 &&
         database.integer("PRAGMA application_id") == 0 &&
         database.integer("PRAGMA user_version") == 0;
}

void createSchema(Database& database) {
  Transaction transaction(database);
  if (!isBlank(database)) return;  // another process was first
  database.runScript(kArchiveSchema);
  database.runScript(fmt::format("PRAGMA application_id = {}; PRAGMA user_version = {}",
                                 kArchiveApplicationId, kArchiveVersion)
                         .c_str());
  transaction.commit();
}

Database emptyArchive() {
  Database database("");
  createSchema(database);
  return database;
}

void checkVersion(Database& database, const std::filesystem::path& path) {
  const std::int64_t version = database.integer("PRAGMA user_version");
  if (database.integer("PRAGMA application_id") != kArchiveApplicationId || version < 1) {
    refuseFile(path, "not a Kaeshi archive, but another program's SQLite database");
  }
  if (version > kArchiveVersion) {
    refuseFile(path, fmt::format("a newer Kaeshi wrote this archive: it is of version {}, and this "
                                 "one reads version {}",
                                 version, kArchiveVersion));
  }
}

void checkPages(Database& database) {
  Statement check = database.query("PRAGMA quick_check(1)");
  if (!check.next() || check.text(0) == "ok") return;
  const std::string_view report = check.text(0);
  database.refuseAsDamaged(report.substr(report.rfind('\n') + 1));
}

// SQLite reads a last page that was cut short as if it ended in zeros.
std::int64_t checkedSize(Database& database, const std::filesystem::path& path) {
  const std::int64_t size =
      database.integer("PRAGMA page_count") * database.integer("PRAGMA page_size");
  if (static_cast<std::int64_t>(std::filesystem::file_size(path)) < size) {
    database.refuseAsDamaged("the file is cut off");
  }
  return size;
}

}  // namespace

std::filesystem::path ArchiveFile::path() const {
  return path_.empty() ? userDataFolder() / "archive.db" : path_;
}

Database ArchiveFile::open(Intent intent) {
  // SQLite gives ":memory:" and "file:" a meaning, but not in an absolute path.
  const std::filesystem::path file = std::filesystem::absolute(path());
  std::error_code error;
  if (!std::filesystem::exists(file)) {
    if (intent == Intent::Read) return emptyArchive();
    std::filesystem::create_directories(file.parent_path(), error);
    if (error) refuseFile(file, "cannot make its folder: " + error.message());
  } else if (!std::filesystem::is_regular_file(file) || std::filesystem::file_size(file) == 1) {
    refuseFile(file, "not a Kaeshi archive");  // SQLite would take one byte for none
  }
  Database database(file.string());
  if (isBlank(database)) {
    if (intent == Intent::Read) return emptyArchive();
    createSchema(database);
  }
  {
    const Transaction reading(database, Intent::Read);
    checkVersion(database, file);
    const bool small = checkedSize(database, file) <= kAlwaysCheckedBytes;
    if (!checked_ && (small || intent == Intent::Write)) {
      checkPages(database);
      checked_ = true;
    }
  }
  return database;
}

}  // namespace kaeshi::impl
