// Reviewing many games, and a player's report from their reviews.

#include <array>
#include <nlohmann/json.hpp>
#include <set>

#include "app/archive_fields.hpp"
#include "app/routes.hpp"
#include "archive/bin.hpp"
#include "archive/review_queue.hpp"
#include "formats/json.hpp"
#include "formats/reader.hpp"
#include "practice/player_report.hpp"
#include "study/stored_review.hpp"

namespace kaeshi::impl {
namespace {

Json countsJson(const QueueCounts& counts) {
  return {{"queued", counts.queued}, {"reviewed", counts.reviewed}};
}

Json answerQueueListed(const Call& call) {
  std::set<std::int64_t> wanted;
  for (const Call& listed : call.list("games")) wanted.insert(numberField(listed));
  checkQueuedCount(wanted.size());
  std::vector<Game> games;
  for (GameReader reader = call.reader(); !wanted.empty();) {
    std::optional<Record> record = reader.next();
    if (!record) break;
    if (wanted.erase(record->number) > 0 && record->ok()) games.push_back(std::move(record->game));
  }
  Database database = call.services.openArchive(Intent::Write);
  return countsJson(queueGames(database, games));
}

Json answerQueueFound(const Call& call) {
  Database database = call.services.openArchive(Intent::Write);
  return countsJson(queueFoundGames(database, gamesFoundBy(call, database)));
}

Json answerQueueSaved(const Call& call) {
  Database database = call.services.openArchive(Intent::Write);
  return countsJson(queueSavedGames(database));
}

Json answerQueueSize(const Call& call) {
  Database database = call.services.openArchive(Intent::Read);
  return {{"left", queuedGameIds(database).size()}};
}

Json answerQueueClear(const Call& call) {
  Database database = call.services.openArchive(Intent::Write);
  clearReviewQueue(database);
  return Json::object();
}

Json answerQueueNext(const Call& call) {
  Database database = call.services.openArchive(Intent::Read);
  const Transaction reading(database, Intent::Read);
  const std::vector<std::int64_t> ids = queuedGameIds(database);
  if (ids.empty()) return Json::object();
  const SavedGame saved = loadSavedGame(database, ids.front());
  return {{"next",
           {{"number", saved.id}, {"version", saved.version}, {"game", gameToJson(saved.game)}}}};
}

// The game may have been edited or deleted while it was being reviewed.
Json answerQueueStore(const Call& call) {
  Database database = call.services.openArchive(Intent::Write);
  if (!isKept(database, BinKind::SavedGame, numberField(call))) return Json::object();
  const SavedGame saved = loadSavedGame(database, numberField(call));
  if (saved.version == call.text("version")) {
    storeQueuedReview(database, saved.id, saved.version,
                      reviewFromJson(saved.game, call.object("review")));
  }
  return Json::object();
}

Json answerPlayerReport(const Call& call) {
  Database database = call.services.openArchive(Intent::Read);
  return toJson(playerReport(database, filterOf(call)));
}

Json answerReportedPlayers(const Call& call) {
  Database database = call.services.openArchive(Intent::Read);
  return {{"players", namesJson(reportedPlayers(database))}};
}

}  // namespace

std::span<const Route> reportRoutes() {
  static constexpr std::array kRoutes{
      writingRoute("queue_listed", answerQueueListed),
      writingRoute("queue_found", answerQueueFound),
      writingRoute("queue_saved", answerQueueSaved),
      Route{"queue_size", LaneName::Archive, answerQueueSize},
      writingRoute("queue_clear", answerQueueClear),
      Route{"queue_next", LaneName::Archive, answerQueueNext},
      writingRoute("queue_store", answerQueueStore),
      Route{"player_report", LaneName::Archive, answerPlayerReport},
      Route{"reported_players", LaneName::Archive, answerReportedPlayers}};
  return kRoutes;
}

}  // namespace kaeshi::impl
