#include "practice/recovery.hpp"

#include <algorithm>
#include <set>

#include "archive/imports.hpp"
#include "game/transform.hpp"
#include "practice/progress.hpp"
#include "practice/stored_lines.hpp"

namespace kaeshi::impl {
namespace {

// The line may have been added again since.
bool isLineKept(const std::vector<RepertoireLine>& kept, const RepertoireLine& line) {
  return std::ranges::any_of(kept, [&line](const RepertoireLine& each) {
    return each.side == line.side && each.name == line.name &&
           hasSameMainLine(each.game, line.game);
  });
}

void eraseEntry(Database& database, const BinEntry& entry) {
  if (entry.kind == BinKind::Import) return eraseImport(database, entry.item);
  database.run("DELETE FROM " + tableOf(entry.kind) + " WHERE id = ?", entry.item);
  takeOutOfBin(database, entry.kind, entry.item);
}

void eraseEntries(Database& database, const std::vector<BinEntry>& entries) {
  std::set<BinKind> emptied;
  for (const BinEntry& entry : entries) {
    eraseEntry(database, entry);
    emptied.insert(entry.kind);
  }
  // Progress may belong to anything of its kind that can still come back.
  for (const BinEntry& left : binEntries(database)) emptied.erase(left.kind);
  if (emptied.contains(BinKind::Line)) forgetUnusedProgress(database, Deck::Repertoire);
  if (emptied.contains(BinKind::SavedGame)) forgetUnusedProgress(database, Deck::Mistakes);
}

}  // namespace

void restoreFromBin(Database& database, BinId id) {
  if (const BinEntry entry = binEntry(database, id); entry.kind == BinKind::Import) {
    return restoreImport(database, entry.item);
  }
  Transaction transaction(database);
  const BinEntry entry = binEntry(database, id);
  if (entry.kind == BinKind::Line) {
    const std::vector<RepertoireLine> kept = loadLines(database);
    if (isLineKept(kept, loadBinnedLine(database, entry.item))) {
      eraseEntry(database, entry);
    } else {
      checkLineCount(kept.size() + 1);
    }
  }
  takeOutOfBin(database, entry.kind, entry.item);
  transaction.commit();
}

void eraseFromBin(Database& database, BinId id) {
  Transaction transaction(database);
  eraseEntries(database, {binEntry(database, id)});
  transaction.commit();
}

void emptyBin(Database& database, BinId last) {
  Transaction transaction(database);
  std::vector<BinEntry> entries = binEntries(database);
  std::erase_if(entries, [last](const BinEntry& entry) { return entry.id > last; });
  eraseEntries(database, entries);
  transaction.commit();
}

}  // namespace kaeshi::impl
