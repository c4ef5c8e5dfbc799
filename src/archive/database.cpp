#include "archive/database.hpp"

#include <sqlite3.h>

#include <algorithm>
#include <new>
#include <system_error>

#include "archive/codes.hpp"
#include "base/codes.hpp"
#include "base/error.hpp"
#include "base/text.hpp"

namespace kaeshi::impl {
namespace {

constexpr int kBusyMilliseconds = 60'000;

Message sqliteCause(sqlite3* connection) {
  std::string words = printable(sqlite3_errmsg(connection));
  switch (sqlite3_errcode(connection)) {
    case SQLITE_NOTADB:
      return Message(codes::kNotSqlite, words);
    case SQLITE_CORRUPT:
      return Message(codes::kArchiveDamaged, words);
    case SQLITE_BUSY:
      return Message(codes::kArchiveLocked);
    case SQLITE_READONLY:
      return Message(codes::kArchiveReadOnly, words);
    case SQLITE_FULL:
      return Message(codes::kArchiveDiskFull);
    case SQLITE_IOERR:
    case SQLITE_CANTOPEN:
      if (const int code = sqlite3_system_errno(connection); code != 0) {
        words += ": " + std::generic_category().message(code);
      }
      [[fallthrough]];
    default:
      return Message(codes::kSqliteFailed, words);
  }
}

[[noreturn]] void failIn(sqlite3* connection, const Message& cause) {
  const std::string_view file = sqlite3_db_filename(connection, "main");
  // SQLite 3.40 calls the result of fromBytes "x".
  throw file.empty() || file == "x" ? Error(cause) : Error(codes::kAt, printable(file), cause);
}

void requireOk(sqlite3* connection, int code) {
  if (code != SQLITE_OK) failIn(connection, sqliteCause(connection));
}

// A null pointer would be bound as NULL.
const char* bytesOrEmpty(std::string_view bytes) { return bytes.empty() ? "" : bytes.data(); }

}  // namespace

Statement::Statement(sqlite3* connection, std::string_view sql)
    : statement_(nullptr, sqlite3_finalize) {
  sqlite3_stmt* prepared = nullptr;
  requireOk(connection, sqlite3_prepare_v2(connection, sql.data(), static_cast<int>(sql.size()),
                                           &prepared, nullptr));
  statement_.reset(prepared);
}

void Statement::check(int code) const { requireOk(sqlite3_db_handle(statement_.get()), code); }

bool Statement::next() {
  const int code = sqlite3_step(statement_.get());
  if (code != SQLITE_ROW && code != SQLITE_DONE) check(code);
  return code == SQLITE_ROW;
}

void Statement::run() {
  while (next()) {
  }
}

void Statement::reset() {
  sqlite3_reset(statement_.get());
  sqlite3_clear_bindings(statement_.get());
}

bool Statement::isNull(int column) const {
  return sqlite3_column_type(statement_.get(), column) == SQLITE_NULL;
}

std::int64_t Statement::integer(int column) const {
  return sqlite3_column_int64(statement_.get(), column);
}

double Statement::real(int column) const { return sqlite3_column_double(statement_.get(), column); }

std::string_view Statement::text(int column) const {
  const auto* bytes = static_cast<const char*>(sqlite3_column_blob(statement_.get(), column));
  return {bytes, static_cast<std::size_t>(sqlite3_column_bytes(statement_.get(), column))};
}

void Statement::bindInteger(int index, std::int64_t value) {
  check(sqlite3_bind_int64(statement_.get(), index, value));
}

void Statement::bind(int index, double value) {
  check(sqlite3_bind_double(statement_.get(), index, value));
}

void Statement::bind(int index, std::string_view text) {
  check(sqlite3_bind_text64(statement_.get(), index, bytesOrEmpty(text), text.size(),
                            SQLITE_TRANSIENT, SQLITE_UTF8));
}

void Statement::bind(int index, Blob blob) {
  check(sqlite3_bind_blob64(statement_.get(), index, bytesOrEmpty(blob.bytes), blob.bytes.size(),
                            SQLITE_TRANSIENT));
}

Database::Database(const std::string& path) : connection_(nullptr, sqlite3_close_v2) {
  sqlite3* opened = nullptr;
  const int code =
      sqlite3_open_v2(path.c_str(), &opened,
                      SQLITE_OPEN_READWRITE | SQLITE_OPEN_CREATE | SQLITE_OPEN_NOMUTEX, nullptr);
  connection_.reset(opened);
  if (code != SQLITE_OK) throw Error(codes::kAt, printable(path), sqliteCause(opened));
  sqlite3_busy_timeout(opened, kBusyMilliseconds);
  // An archive may come from someone else.
  sqlite3_db_config(opened, SQLITE_DBCONFIG_ENABLE_TRIGGER, 0, nullptr);
  sqlite3_db_config(opened, SQLITE_DBCONFIG_ENABLE_VIEW, 0, nullptr);
  runScript("PRAGMA foreign_keys = ON");
}

Database Database::fromBytes(std::string_view bytes) {
  Database database("");
  sqlite3* connection = database.connection_.get();
  auto* owned = static_cast<unsigned char*>(sqlite3_malloc64(bytes.size() + 1));
  if (owned == nullptr) throw std::bad_alloc();
  std::ranges::copy(bytes, owned);
  // These two bytes are 2 in WAL mode, which a database in memory cannot have.
  for (const std::size_t at : {18, 19}) {
    if (at < bytes.size() && owned[at] == 2) owned[at] = 1;
  }
  const auto size = static_cast<sqlite3_int64>(bytes.size());
  requireOk(connection,
            sqlite3_deserialize(connection, "main", owned, size, size,
                                SQLITE_DESERIALIZE_FREEONCLOSE | SQLITE_DESERIALIZE_RESIZEABLE));
  return database;
}

Database Database::copy() const {
  Database copy("");
  copy.replaceWith(*this);
  return copy;
}

void Database::replaceWith(const Database& other) {
  sqlite3* target = connection_.get();
  sqlite3_backup* backup = sqlite3_backup_init(target, "main", other.connection_.get(), "main");
  if (backup == nullptr) refuse(sqliteCause(target));
  const int copied = sqlite3_backup_step(backup, -1);
  requireOk(target, sqlite3_backup_finish(backup));
  // Finishing reports every failure but a lock.
  if (copied != SQLITE_DONE) refuse(Message(codes::kArchiveLocked));
}

std::string Database::bytes() const {
  sqlite3_int64 size = 0;
  const std::unique_ptr<unsigned char, void (*)(void*)> content(
      sqlite3_serialize(connection_.get(), "main", &size, 0), sqlite3_free);
  if (!content) throw std::bad_alloc();
  return {reinterpret_cast<const char*>(content.get()), static_cast<std::size_t>(size)};
}

std::int64_t Database::size() { return integer("PRAGMA page_count") * integer("PRAGMA page_size"); }

void Database::runScript(const char* sql) {
  requireOk(connection_.get(), sqlite3_exec(connection_.get(), sql, nullptr, nullptr, nullptr));
}

std::int64_t Database::lastInsertedId() const {
  return sqlite3_last_insert_rowid(connection_.get());
}

std::int64_t Database::changes() const { return sqlite3_changes(connection_.get()); }

void Database::refuse(const Message& cause) const { failIn(connection_.get(), cause); }

void Database::refuseAsDamaged(const Message& cause) const {
  refuse(Message(codes::kArchiveDamaged, cause));
}

Transaction::Transaction(Database& database, Intent intent)
    : database_(database),
      withinAnother_(intent == Intent::Read &&
                     sqlite3_get_autocommit(database.connection_.get()) == 0) {
  if (withinAnother_) return;
  // Two readers that both turned writer would deadlock, so a writer takes its lock at once.
  database.runScript(intent == Intent::Write ? "BEGIN IMMEDIATE" : "BEGIN");
}

Transaction::~Transaction() {
  sqlite3* connection = database_.connection_.get();
  if (withinAnother_ || sqlite3_get_autocommit(connection) != 0) return;
  // If this fails too, the journal stays, and whoever opens the file next rolls it back.
  sqlite3_exec(connection, "ROLLBACK", nullptr, nullptr, nullptr);
}

void Transaction::commit() { database_.runScript("COMMIT"); }

}  // namespace kaeshi::impl
