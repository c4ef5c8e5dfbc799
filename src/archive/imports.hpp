#pragma once

// Which games each import brought, so that it can be taken back. A game is in the archive for as
// long as any import holds it.

#include "archive/bin.hpp"
#include "archive/position_index.hpp"

namespace kaeshi::impl {

using ImportId = std::int64_t;

struct Import {
  ImportId id = 0;  // 0 until its first games are stored
  // Of its first file.
  std::string name{};
  // 0 for the games of an archive that was upgraded.
  std::int64_t files = 1;
  std::optional<std::int64_t> importedAt{};  // Unix seconds
};

// Within a transaction, notes that the import holds these games. If it is new, or was deleted
// meanwhile, it gets a new id.
void recordImported(Database& database, Import& import, std::vector<GameId> games);

// Those that are not in the bin, the latest first.
std::vector<ImportId> importIds(Database& database);
// Both work in the bin too. The first throws Error if there is no such import.
Import loadImport(Database& database, ImportId id);
std::int64_t gamesOfImport(Database& database, ImportId id);

struct DeletedImport {
  BinId entry = 0;
  // The games that left the archive, and those that another import holds too.
  std::int64_t removed = 0;
  std::int64_t stayed = 0;
};

// Moves it to the bin. Later games move up to fill the numbers that it leaves. Throws Error if
// there is no such import.
DeletedImport deleteImport(Database& database, ImportId id);
// Imports its games again, under a new id. It leaves the bin only when all are stored.
void restoreImport(Database& database, ImportId id);
// Within a transaction, for an import that is in the bin.
void eraseImport(Database& database, ImportId id);

}  // namespace kaeshi::impl
