#pragma once

// The little of SQLite that Kaeshi uses. Every failure throws Error, naming the file and the cause.

#include <concepts>
#include <cstdint>
#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "base/message.hpp"

struct sqlite3;
struct sqlite3_stmt;

namespace kaeshi::impl {

// Bytes to be bound as a BLOB; a plain string is bound as TEXT.
struct Blob {
  std::string_view bytes;
};

// It must not outlive its database.
class Statement {
 public:
  // Starts the statement afresh with copies of these parameters.
  template <typename... Values>
  Statement& with(const Values&... values) {
    reset();
    [[maybe_unused]] int index = 0;
    (bind(++index, values), ...);
    return *this;
  }
  // Moves to the next row; false when there is none.
  bool next();
  // For a statement whose rows, if any, are of no interest.
  void run();
  // Lets go of the file before the last row was read.
  void reset();

  // Columns count from 0. Text and blobs last until the next row.
  [[nodiscard]] bool isNull(int column) const;
  [[nodiscard]] std::int64_t integer(int column) const;
  [[nodiscard]] double real(int column) const;
  [[nodiscard]] std::string_view text(int column) const;

 private:
  friend class Database;
  Statement(sqlite3* connection, std::string_view sql);

  void bind(int index, std::integral auto value) { bindInteger(index, std::int64_t(value)); }
  void bind(int index, double value);
  void bind(int index, std::string_view text);
  void bind(int index, const std::string& text) { bind(index, std::string_view(text)); }
  void bind(int index, const char* text) { bind(index, std::string_view(text)); }
  void bind(int index, Blob blob);
  template <typename Value>
  void bind(int index, const std::optional<Value>& value) {
    if (value) bind(index, *value);
  }
  void bindInteger(int index, std::int64_t value);
  void check(int code) const;

  std::unique_ptr<sqlite3_stmt, int (*)(sqlite3_stmt*)> statement_;
};

// One connection, for one thread at a time. It waits while another holds the file.
class Database {
 public:
  // Creates the file if it is missing; "" is a private, temporary database.
  explicit Database(const std::string& path);
  // A private database in memory, from the content of a file.
  static Database fromBytes(std::string_view bytes);

  // Values never go into `sql`: write ? and pass them after it.
  template <typename... Values>
  [[nodiscard]] Statement query(std::string_view sql, const Values&... values) {
    Statement statement(connection_.get(), sql);
    statement.with(values...);
    return statement;
  }
  // Returns how many rows it changed.
  template <typename... Values>
  std::int64_t run(std::string_view sql, const Values&... values) {
    query(sql, values...).run();
    return changes();
  }
  // The first column of the first row, or 0.
  template <typename... Values>
  [[nodiscard]] std::int64_t integer(std::string_view sql, const Values&... values) {
    Statement statement = query(sql, values...);
    return statement.next() ? statement.integer(0) : 0;
  }
  // The first column of every row.
  template <typename... Values>
  [[nodiscard]] std::vector<std::int64_t> integers(std::string_view sql, const Values&... values) {
    std::vector<std::int64_t> column;
    for (Statement rows = query(sql, values...); rows.next();) column.push_back(rows.integer(0));
    return column;
  }
  // A private, temporary database with the same content.
  [[nodiscard]] Database copy() const;
  // Takes on the content of `other`, in one transaction.
  void replaceWith(const Database& other);
  // The content of its file, and the size of that in bytes.
  [[nodiscard]] std::string bytes() const;
  [[nodiscard]] std::int64_t size();
  void runScript(const char* sql);
  [[nodiscard]] std::int64_t lastInsertedId() const;
  [[noreturn]] void refuse(const Message& cause) const;
  // For stored data that SQLite accepts and its reader does not.
  [[noreturn]] void refuseAsDamaged(const Message& cause) const;

 private:
  friend class Transaction;
  [[nodiscard]] std::int64_t changes() const;

  std::unique_ptr<sqlite3, int (*)(sqlite3*)> connection_;
};

enum class Intent : std::uint8_t { Read, Write };

// Rolls back unless committed. One that only reads needs no commit, and may lie within another.
class Transaction {
 public:
  explicit Transaction(Database& database, Intent intent = Intent::Write);
  ~Transaction();
  Transaction(const Transaction&) = delete;
  Transaction& operator=(const Transaction&) = delete;

  void commit();

 private:
  Database& database_;
  bool withinAnother_;
};

}  // namespace kaeshi::impl
