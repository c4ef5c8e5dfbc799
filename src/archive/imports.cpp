#include "archive/imports.hpp"

#include <algorithm>

#include "archive/codes.hpp"
#include "archive/importer.hpp"
#include "base/error.hpp"
#include "base/text.hpp"

namespace kaeshi::impl {
namespace {

constexpr std::string_view kInsertRun = "INSERT INTO import_games VALUES (?, ?, ?)";

struct ImportRun {
  ImportId import = 0;
  GameId first = 0;
  GameId last = 0;
};

std::vector<ImportRun> importRuns(Database& database, GameId games) {
  std::vector<ImportRun> runs;
  for (Statement rows = database.query("SELECT import, first, last FROM import_games");
       rows.next();) {
    const ImportRun run{rows.integer(0), rows.integer(1), rows.integer(2)};
    if (run.first < 1 || run.first > run.last || run.last > games) {
      database.refuseAsDamaged(Message(codes::kGamesMissing));
    }
    runs.push_back(run);
  }
  return runs;
}

void copyToBin(Database& database, ImportId id, const std::vector<bool>& held) {
  const std::string columns = "black, white, event, date, fingerprint, lead, theory, moves, record";
  Statement copy = database.query("INSERT INTO binned_games (import, " + columns + ") SELECT ?, " +
                                  columns + " FROM games WHERE id = ?");
  for (GameId game = 1; game < std::ssize(held); ++game) {
    if (held[game]) copy.with(id, game).run();
  }
}

// `newIds` has each game's new id, or 0 if it goes.
void renumberGames(Database& database, std::span<const GameId> newIds) {
  NameWriter names(database);
  Statement namesOf = database.query("SELECT black, white, event FROM games WHERE id = ?");
  Statement erase = database.query("DELETE FROM games WHERE id = ?");
  Statement move = database.query("UPDATE games SET id = ? WHERE id = ?");
  for (GameId game = 1; game < std::ssize(newIds); ++game) {
    if (newIds[game] == game) continue;
    if (newIds[game] != 0) {
      move.with(newIds[game], game).run();
    } else if (namesOf.with(game).next()) {
      for (const NameId name :
           std::set{namesOf.integer(0), namesOf.integer(1), namesOf.integer(2)}) {
        names.countGame(name, -1);
      }
      namesOf.reset();
      erase.with(game).run();
    }
  }
  names.flush();
  renumberIndex(database, newIds);
}

}  // namespace

void recordImported(Database& database, Import& import, std::vector<GameId> games) {
  if (!isKept(database, BinKind::Import, import.id)) {
    database.run(
        "INSERT INTO imports (name, files, imported_at) VALUES (?, ?, coalesce(?, strftime('%s')))",
        printable(import.name), import.files, import.importedAt);
    import.id = database.lastInsertedId();
  }
  std::ranges::sort(games);
  Statement insert = database.query(kInsertRun);
  for (auto first = games.begin(); first != games.end();) {
    auto last =
        std::adjacent_find(first, games.end(), [](GameId a, GameId b) { return b > a + 1; });
    if (last == games.end()) --last;
    insert.with(import.id, *first, *last).run();
    first = last + 1;
  }
}

std::vector<ImportId> importIds(Database& database) {
  return database.integers("SELECT id" + fromKept(BinKind::Import) +
                           "ORDER BY imported_at DESC, id DESC");
}

Import loadImport(Database& database, ImportId id) {
  Statement row = database.query("SELECT name, files, imported_at FROM imports WHERE id = ?", id);
  if (!row.next()) throw Error(codes::kNoImport, id);
  return {id, std::string(row.text(0)), row.integer(1), row.integer(2)};
}

std::int64_t gamesOfImport(Database& database, ImportId id) {
  std::int64_t games = database.integer("SELECT count(*) FROM binned_games WHERE import = ?", id);
  GameId counted = 0;
  Statement runs =
      database.query("SELECT first, last FROM import_games WHERE import = ? ORDER BY first", id);
  while (runs.next()) {
    if (runs.integer(1) <= counted) continue;
    games += runs.integer(1) - std::max(counted, runs.integer(0) - 1);
    counted = runs.integer(1);
  }
  return games;
}

DeletedImport deleteImport(Database& database, ImportId id) {
  Transaction transaction(database);
  const std::optional<BinId> entry = putInBin(database, BinKind::Import, id);
  if (!entry) throw Error(codes::kNoImport, id);
  const GameId games = archivedGameCount(database);
  const std::vector<ImportRun> runs = importRuns(database, games);
  std::vector<bool> held(games + 1);
  std::vector<bool> heldByOthers(games + 1);
  for (const ImportRun& run : runs) {
    std::vector<bool>& marks = run.import == id ? held : heldByOthers;
    std::fill_n(marks.begin() + static_cast<std::ptrdiff_t>(run.first), run.last - run.first + 1,
                true);
  }
  copyToBin(database, id, held);

  DeletedImport deleted{*entry};
  std::vector<GameId> newIds(games + 1);
  for (GameId game = 1; game <= games; ++game) {
    if (held[game]) ++(heldByOthers[game] ? deleted.stayed : deleted.removed);
    if (!held[game] || heldByOthers[game]) newIds[game] = game - deleted.removed;
  }
  renumberGames(database, newIds);
  database.run("DELETE FROM import_games");
  Statement insert = database.query(kInsertRun);
  for (const ImportRun& run : runs) {
    if (run.import != id) insert.with(run.import, newIds[run.first], newIds[run.last]).run();
  }
  transaction.commit();
  return deleted;
}

void restoreImport(Database& database, ImportId id) {
  Importer importer(database, loadImport(database, id), Duplicates::WholeCopy);
  GameLoader loader(database, "binned_games");
  for (const GameId game :
       database.integers("SELECT id FROM binned_games WHERE import = ? ORDER BY id", id)) {
    if (const std::optional<Message> refusal = importer.add(loader.load(game)))
      throw Error(*refusal);
  }
  importer.flush();
  Transaction transaction(database);
  eraseImport(database, id);
  transaction.commit();
}

void eraseImport(Database& database, ImportId id) {
  database.run("DELETE FROM binned_games WHERE import = ?", id);
  database.run("DELETE FROM imports WHERE id = ?", id);
  takeOutOfBin(database, BinKind::Import, id);
}

}  // namespace kaeshi::impl
