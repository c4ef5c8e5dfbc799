#pragma once

// Which saved games, repertoire lines and imports are deleted. practice/recovery.hpp brings them
// back, or erases them.

#include "archive/database.hpp"

namespace kaeshi::impl {

// The numbers are stored.
enum class BinKind : std::uint8_t { SavedGame = 0, Line = 1, Import = 2 };

using BinId = std::int64_t;

struct BinEntry {
  BinId id = 0;
  BinKind kind = BinKind::SavedGame;
  std::int64_t item = 0;
  // The earlier version of a game that was saved again.
  bool replaced = false;
  std::int64_t deletedAt = 0;  // Unix seconds
};

// The table that holds the items of a kind.
std::string tableOf(BinKind kind);
// For a query: "FROM table WHERE the row is not in the bin".
std::string fromKept(BinKind kind);
bool isKept(Database& database, BinKind kind, std::int64_t item);

// Nothing if there is no such item, or it is in the bin already.
std::optional<BinId> putInBin(Database& database, BinKind kind, std::int64_t item,
                              bool replaced = false);
void takeOutOfBin(Database& database, BinKind kind, std::int64_t item);

// The last deleted comes first.
std::vector<BinEntry> binEntries(Database& database);
// Throws Error if there is no such entry.
BinEntry binEntry(Database& database, BinId id);

}  // namespace kaeshi::impl
