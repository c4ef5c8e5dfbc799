#include "archive/bin.hpp"

#include <fmt/core.h>

#include <array>

#include "archive/codes.hpp"
#include "base/error.hpp"

namespace kaeshi::impl {
namespace {

constexpr std::array kBinTables{"saved_games", "practice_lines", "imports"};

std::vector<BinEntry> binEntriesBetween(Database& database, BinId first, BinId last) {
  std::vector<BinEntry> entries;
  Statement rows = database.query(
      "SELECT id, kind, item, replaced, deleted_at FROM bin "
      "WHERE id BETWEEN ? AND ? AND kind IN (0, 1, 2) ORDER BY id DESC",
      first, last);
  while (rows.next()) {
    entries.push_back({rows.integer(0), static_cast<BinKind>(rows.integer(1)), rows.integer(2),
                       rows.integer(3) != 0, rows.integer(4)});
  }
  return entries;
}

}  // namespace

std::string tableOf(BinKind kind) { return kBinTables.at(static_cast<std::size_t>(kind)); }

std::string fromKept(BinKind kind) {
  return fmt::format(
      " FROM {0} WHERE NOT EXISTS (SELECT 1 FROM bin WHERE kind = {1} AND item = {0}.id) ",
      tableOf(kind), static_cast<int>(kind));
}

bool isKept(Database& database, BinKind kind, std::int64_t item) {
  return database.integer("SELECT 1" + fromKept(kind) + "AND id = ?", item) != 0;
}

std::optional<BinId> putInBin(Database& database, BinKind kind, std::int64_t item, bool replaced) {
  const std::string insert =
      "INSERT INTO bin (kind, item, replaced, deleted_at) SELECT ?, id, ?, strftime('%s')" +
      fromKept(kind) + "AND id = ?";
  if (database.run(insert, static_cast<int>(kind), replaced, item) == 0) return std::nullopt;
  return database.lastInsertedId();
}

void takeOutOfBin(Database& database, BinKind kind, std::int64_t item) {
  database.run("DELETE FROM bin WHERE kind = ? AND item = ?", static_cast<int>(kind), item);
}

std::vector<BinEntry> binEntries(Database& database) {
  return binEntriesBetween(database, 1, database.integer("SELECT max(id) FROM bin"));
}

BinEntry binEntry(Database& database, BinId id) {
  const std::vector<BinEntry> found = binEntriesBetween(database, id, id);
  if (found.empty()) throw Error(codes::kNotInBin, id);
  return found.front();
}

}  // namespace kaeshi::impl
