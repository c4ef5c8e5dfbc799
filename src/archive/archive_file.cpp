#include "archive/archive_file.hpp"

#include "archive/codes.hpp"
#include "archive/schema.hpp"
#include "archive/upgrade.hpp"
#include "base/codes.hpp"
#include "base/error.hpp"
#include "base/text.hpp"

namespace kaeshi::impl {
namespace {

// Checking every page of a larger archive would take longer than a search, which notices damage
// to the pages that it reads.
constexpr std::int64_t kAlwaysCheckedBytes = std::int64_t{16} << 20;

[[noreturn]] void refuseFile(const std::filesystem::path& path, const Message& cause) {
  throw Error(codes::kAt, printable(path.string()), cause);
}

bool hasReadOnlyMode(const std::filesystem::path& path) {
  using std::filesystem::perms;
  constexpr perms kAnyWrite = perms::owner_write | perms::group_write | perms::others_write;
  return (std::filesystem::status(path).permissions() & kAnyWrite) == perms::none;
}

Database upgraded(Database database) {
  upgradeArchive(database);
  return database;
}

void checkPages(Database& database) {
  Statement check = database.query("PRAGMA quick_check(1)");
  if (!check.next() || check.text(0) == "ok") return;
  const std::string_view report = check.text(0);
  database.refuseAsDamaged(Message::verbatim(printable(report.substr(report.rfind('\n') + 1))));
}

// SQLite notices missing pages, but reads one that was cut short as if it ended in zeros. Whole
// pages may be missing with good reason: in WAL mode the newest are in a second file.
std::int64_t checkedSize(Database& database, std::uintmax_t fileBytes) {
  const std::int64_t page = database.integer("PRAGMA page_size");
  const std::int64_t size = database.size();
  const auto present = static_cast<std::int64_t>(fileBytes);
  if (present < size && present % page != 0) {
    database.refuseAsDamaged(Message(codes::kArchiveCutOff));
  }
  return size;
}

}  // namespace

Database ArchiveFile::open(Intent intent) {
  // SQLite gives ":memory:" and "file:" a meaning, but not in an absolute path.
  const std::filesystem::path file = std::filesystem::absolute(path_);
  if (!std::filesystem::exists(file)) {
    if (intent == Intent::Read) return upgraded(Database(""));
    std::error_code error;
    std::filesystem::create_directories(file.parent_path(), error);
    if (error) refuseFile(file, Message(codes::kNoArchiveFolder, error.message()));
  } else if (!std::filesystem::is_regular_file(file) || std::filesystem::file_size(file) == 1) {
    refuseFile(file, Message(codes::kNotAnArchive));  // SQLite would take one byte for none
  }
  Database database(file.string());
  // No mode stops root, who would otherwise upgrade the file by reading it.
  if (hasReadOnlyMode(file)) database.runScript("PRAGMA query_only = ON");
  const int version = checkedVersion(database, file, intent);
  return ofPresentVersion(std::move(database), version, intent);
}

Database archiveFromBytes(std::string_view bytes) {
  Database database = Database::fromBytes(bytes);
  if (archiveVersion(database) == 0) throw Error(codes::kNotAnArchive);
  checkedSize(database, bytes.size());
  checkPages(database);
  return upgraded(std::move(database));
}

Database ofPresentVersion(Database database, int version, Intent intent) {
  if (version == kArchiveVersion) return database;
  if (intent == Intent::Write) return upgraded(std::move(database));
  if (version == 0) return upgraded(Database(""));
  try {
    upgradeArchive(database);
  } catch (const Error&) {
    // The file is read-only, or its disk is full.
    return upgraded(database.copy());
  }
  return database;
}

int ArchiveFile::checkedVersion(Database& database, const std::filesystem::path& file,
                                Intent intent) {
  const Transaction reading(database, Intent::Read);
  const int version = archiveVersion(database);
  if (version == 0) return version;
  const bool small = checkedSize(database, std::filesystem::file_size(file)) <= kAlwaysCheckedBytes;
  if (!checked_ && (small || intent == Intent::Write || version < kArchiveVersion)) {
    checkPages(database);
    checked_ = true;
  }
  return version;
}

}  // namespace kaeshi::impl
