#include "archive/saved_games.hpp"

#include "archive/codes.hpp"
#include "archive/digest.hpp"
#include "archive/game_rows.hpp"
#include "base/error.hpp"
#include "base/text.hpp"
#include "formats/reader.hpp"
#include "game/transform.hpp"
#include "study/stored_review.hpp"

namespace kaeshi::impl {
namespace {

constexpr std::string_view kInsertSavedGame =
    "INSERT INTO saved_games (title, record, review, digest, saved_at) "
    "SELECT ?1, ?2, ?3, ?4, strftime('%s')";

[[noreturn]] void refuseSavedId(std::int64_t id) { throw Error(codes::kNoSavedGame, id); }

struct SavedColumns {
  std::string record;
  std::optional<std::string> review{};
  std::int64_t digest = 0;
};

SavedColumns columnsOf(const SavedGame& saved) {
  if (saved.title.size() > kMaxTitleBytes || !isUtf8(saved.title)) {
    throw Error(codes::kBadTitle, kMaxTitleBytes);
  }
  SavedColumns columns{recordOfGame(saved.game)};
  if (saved.review) columns.review = storedReview(*saved.review);
  Game unseated = saved.game;
  unseated.info.seat.reset();
  unseated.info.level.reset();
  columns.digest =
      savedGameDigest(saved.title, recordOfGame(unseated), columns.review.value_or(""));
  return columns;
}

// `from` is a query's FROM and WHERE.
SavedGame readSavedGame(Database& database, const std::string& from, std::int64_t id) {
  Statement row =
      database.query("SELECT title, saved_at, record, review, digest" + from + "AND id = ?", id);
  if (!row.next()) refuseSavedId(id);
  try {
    SavedGame saved{id, std::string(row.text(0)), row.integer(1), readGame(row.text(2)), {}};
    if (!row.isNull(3)) saved.review = readReview(saved.game, row.text(3));
    saved.version = std::to_string(row.integer(4));
    return saved;
  } catch (const Error& error) {
    database.refuseAsDamaged(Message(codes::kInSavedGame, id, error.message()));
  }
}

void binEarlierVersion(Database& database, std::int64_t id) {
  const std::string columns = "title, saved_at, record, review, digest";
  database.run("INSERT INTO saved_games (" + columns + ") SELECT " + columns +
                   " FROM saved_games WHERE id = ?",
               id);
  const std::int64_t copy = database.lastInsertedId();
  database.run("INSERT INTO practice_sides SELECT ?, side FROM practice_sides WHERE game = ?", copy,
               id);
  putInBin(database, BinKind::SavedGame, copy, true);
}

std::vector<std::int64_t> keptGameIds(Database& database, const std::string& condition) {
  return database.integers("SELECT id" + fromKept(BinKind::SavedGame) + "AND " + condition +
                           " ORDER BY saved_at DESC, id DESC");
}

}  // namespace

std::int64_t savedGameDigest(std::string_view title, std::string_view record,
                             std::string_view review) {
  return Digest().add(title).add(record).add(review).value();
}

std::int64_t saveGame(Database& database, const SavedGame& saved) {
  const auto [record, review, digest] = columnsOf(saved);
  // One statement looks and adds, so two programs that save one game add it once. A file from
  // release 1 lacks the seat and level that the upgrade gave its saved copy.
  const std::string same =
      "SELECT id FROM saved_games "
      "WHERE title = ?1 AND (review IS ?3 OR ?3 IS NULL) AND digest = ?4 "
      "AND (record = ?2 OR json_remove(record, '$.seat', '$.level') = json(?2))";
  const std::string insert = std::string(kInsertSavedGame) + " WHERE NOT EXISTS (" + same + ")";
  if (database.run(insert, saved.title, record, review, digest) != 0) {
    return database.lastInsertedId();
  }
  const std::vector<std::int64_t> alike =
      database.integers(same, saved.title, record, review, digest);
  for (const std::int64_t id : alike) {
    if (isKept(database, BinKind::SavedGame, id)) return id;
  }
  takeOutOfBin(database, BinKind::SavedGame, alike.at(0));
  return alike.at(0);
}

std::int64_t saveAsNewGame(Database& database, const SavedGame& saved) {
  const auto [record, review, digest] = columnsOf(saved);
  database.run(kInsertSavedGame, saved.title, record, review, digest);
  return database.lastInsertedId();
}

bool replaceSavedGame(Database& database, const SavedGame& saved) {
  const auto [record, review, digest] = columnsOf(saved);
  Transaction transaction(database);
  const std::int64_t before =
      database.integer("SELECT digest" + fromKept(BinKind::SavedGame) + "AND id = ?", saved.id);
  if (before == 0 || std::to_string(before) != saved.version) return false;
  // The queue may have added a review since the game was opened.
  const bool keepsReview =
      !review && hasSameMainLine(loadSavedGame(database, saved.id).game, saved.game);
  if (before != digest) binEarlierVersion(database, saved.id);
  database.run(
      "UPDATE saved_games SET title = ?1, saved_at = strftime('%s'), record = ?2, "
      "review = CASE WHEN ?6 THEN review ELSE ?3 END, digest = ?4 WHERE id = ?5",
      saved.title, record, review, digest, saved.id, keepsReview);
  transaction.commit();
  return true;
}

std::vector<std::int64_t> savedGameIds(Database& database) { return keptGameIds(database, "true"); }

std::vector<std::int64_t> reviewedGameIds(Database& database) {
  return keptGameIds(database, "review IS NOT NULL");
}

SavedGame loadSavedGame(Database& database, std::int64_t id) {
  return readSavedGame(database, fromKept(BinKind::SavedGame), id);
}

SavedGame loadBinnedGame(Database& database, std::int64_t id) {
  return readSavedGame(database, " FROM saved_games WHERE true ", id);
}

BinId deleteSavedGame(Database& database, std::int64_t id) {
  const std::optional<BinId> entry = putInBin(database, BinKind::SavedGame, id);
  if (!entry) refuseSavedId(id);
  return *entry;
}

}  // namespace kaeshi::impl
