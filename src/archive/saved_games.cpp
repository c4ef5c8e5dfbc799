#include "archive/saved_games.hpp"

#include "archive/codes.hpp"
#include "archive/digest.hpp"
#include "archive/game_rows.hpp"
#include "base/error.hpp"
#include "base/text.hpp"
#include "formats/reader.hpp"
#include "study/stored_review.hpp"

namespace kaeshi::impl {
namespace {

[[noreturn]] void refuseSavedId(std::int64_t id) { throw Error(codes::kNoSavedGame, id); }

}  // namespace

std::int64_t savedGameDigest(std::string_view title, std::string_view record,
                             std::string_view review) {
  return Digest().add(title).add(record).add(review).value();
}

std::int64_t saveGame(Database& database, const SavedGame& saved) {
  if (saved.title.size() > kMaxTitleBytes || !isUtf8(saved.title)) {
    throw Error(codes::kBadTitle, kMaxTitleBytes);
  }
  const std::string record = recordOfGame(saved.game);
  std::optional<std::string> review;
  if (saved.review) review = storedReview(*saved.review);
  Game unseated = saved.game;
  unseated.info.seat.reset();
  unseated.info.level.reset();
  const std::int64_t digest =
      savedGameDigest(saved.title, recordOfGame(unseated), review.value_or(""));

  if (saved.id != 0 &&
      database.run("UPDATE saved_games SET title = ?, saved_at = strftime('%s'), record = ?, "
                   "review = ?, digest = ? WHERE id = ?",
                   saved.title, record, review, digest, saved.id) != 0) {
    return saved.id;
  }
  // One statement looks and adds, so two programs that save one game add it once. A file from
  // release 1 lacks the seat and level that the upgrade gave its saved copy.
  const std::string same =
      "SELECT id FROM saved_games "
      "WHERE title = ?1 AND review IS ?3 AND digest = ?4 "
      "AND (record = ?2 OR json_remove(record, '$.seat', '$.level') = json(?2))";
  const std::string insert =
      "INSERT INTO saved_games (title, record, review, digest, saved_at) "
      "SELECT ?1, ?2, ?3, ?4, strftime('%s') WHERE NOT EXISTS (" +
      same + ")";
  if (database.run(insert, saved.title, record, review, digest) != 0) {
    return database.lastInsertedId();
  }
  return database.integer(same, saved.title, record, review, digest);
}

std::vector<std::int64_t> savedGameIds(Database& database) {
  std::vector<std::int64_t> ids;
  Statement rows = database.query("SELECT id FROM saved_games ORDER BY saved_at DESC, id DESC");
  while (rows.next()) ids.push_back(rows.integer(0));
  return ids;
}

SavedGame loadSavedGame(Database& database, std::int64_t id) {
  Statement row =
      database.query("SELECT title, saved_at, record, review FROM saved_games WHERE id = ?", id);
  if (!row.next()) refuseSavedId(id);
  try {
    SavedGame saved{id, std::string(row.text(0)), row.integer(1), readGame(row.text(2)), {}};
    if (!row.isNull(3)) saved.review = readReview(saved.game, row.text(3));
    return saved;
  } catch (const Error& error) {
    database.refuseAsDamaged(Message(codes::kInSavedGame, id, error.message()));
  }
}

void deleteSavedGame(Database& database, std::int64_t id) {
  if (database.run("DELETE FROM saved_games WHERE id = ?", id) == 0) refuseSavedId(id);
}

}  // namespace kaeshi::impl
