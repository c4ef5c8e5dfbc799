#include "archive/saved_games.hpp"

#include <fmt/core.h>

#include <cmath>
#include <nlohmann/json.hpp>

#include "base/error.hpp"
#include "base/text.hpp"
#include "formats/reader.hpp"
#include "formats/writer.hpp"
#include "game/limits.hpp"
#include "game/replay.hpp"
#include "study/review_json.hpp"

namespace kaeshi::impl {
namespace {

[[noreturn]] void refuseSavedId(std::int64_t id) {
  throw Error(fmt::format("there is no saved game {}", id));
}

}  // namespace

std::int64_t saveGame(Database& database, const SavedGame& saved) {
  if (saved.title.size() > kMaxTitleBytes || !isUtf8(saved.title)) {
    throw Error(fmt::format("a title is at most {} bytes of UTF-8", kMaxTitleBytes));
  }
  const std::string record = writeGame(saved.game, GameFormat::Json);
  if (record.size() > kMaxRecordBytes) throw Error("the game is too large to be read back");
  std::optional<std::string> review;
  if (saved.review) review = toJson(*saved.review).dump();
  if (database.run("UPDATE saved_games SET title = ?, saved_at = strftime('%s'), record = ?, "
                   "review = ? WHERE id = ?",
                   saved.title, record, review, saved.id) != 0) {
    return saved.id;
  }
  const std::int64_t same =
      database.integer("SELECT id FROM saved_games WHERE title = ? AND record = ? AND review IS ?",
                       saved.title, record, review);
  if (same != 0) return same;
  database.run(
      "INSERT INTO saved_games (title, saved_at, record, review) VALUES (?, strftime('%s'), ?, ?)",
      saved.title, record, review);
  return database.lastInsertedId();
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
    database.refuseAsDamaged(fmt::format("saved game {}: {}", id, error.what()));
  }
}

void deleteSavedGame(Database& database, std::int64_t id) {
  if (database.run("DELETE FROM saved_games WHERE id = ?", id) == 0) refuseSavedId(id);
}

}  // namespace kaeshi::impl
