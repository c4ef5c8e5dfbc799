// The user's own games, and the bin.

#include <array>
#include <nlohmann/json.hpp>

#include "app/archive_fields.hpp"
#include "app/encoding.hpp"
#include "app/routes.hpp"
#include "archive/archive_json.hpp"
#include "formats/json.hpp"
#include "practice/recovery.hpp"
#include "practice/status_json.hpp"

namespace kaeshi::impl {
namespace {

Json answerSaveGame(const Call& call) {
  SavedGame saved{call.has("number") ? numberField(call) : 0,
                  textOrEmpty(call, "title"),
                  0,
                  call.game(),
                  {},
                  textOrEmpty(call, "version")};
  if (call.has("review")) saved.review = reviewFromJson(saved.game, call.object("review"));
  Database database = call.services.openArchive(Intent::Write);
  if (call.has("as_new")) {
    saved.id = saveAsNewGame(database, saved);
  } else if (saved.id == 0 || !replaceSavedGame(database, saved)) {
    saved.id = saveGame(database, saved);
  }
  saved = loadSavedGame(database, saved.id);
  return {
      {"number", saved.id}, {"version", saved.version}, {"waiting", waitsForSide(database, saved)}};
}

Json answerSavedGames(const Call& call) {
  Database database = call.services.openArchive(Intent::Read);
  const Transaction reading(database, Intent::Read);
  const std::vector<std::int64_t> ids = savedGameIds(database);
  Json games = Json::array();
  for (const std::int64_t id : pageAsked(call, ids)) {
    const SavedGame saved = loadSavedGame(database, id);
    games.emplace_back(savedSummaryJson(saved))["waiting"] = waitsForSide(database, saved);
  }
  return {{"total", ids.size()}, {"items", games}};
}

Json answerSavedGame(const Call& call) {
  Database database = call.services.openArchive(Intent::Read);
  const SavedGame saved = loadSavedGame(database, numberField(call));
  Json answer = {
      {"title", saved.title}, {"version", saved.version}, {"game", gameToJson(saved.game)}};
  if (saved.review) answer["review"] = reviewJson(*saved.review);
  return answer;
}

Json answerSavedVersion(const Call& call) {
  Database database = call.services.openArchive(Intent::Read);
  const Transaction reading(database, Intent::Read);
  if (!isKept(database, BinKind::SavedGame, numberField(call))) return Json::object();
  return {{"version", loadSavedGame(database, numberField(call)).version}};
}

Json answerDeleteGame(const Call& call) {
  Database database = call.services.openArchive(Intent::Write);
  return {{"bin", deleteSavedGame(database, numberField(call))}};
}

Json answerBin(const Call& call) {
  Database database = call.services.openArchive(Intent::Read);
  const Transaction reading(database, Intent::Read);
  const std::vector<BinEntry> entries = binEntries(database);
  Json items = Json::array();
  for (const BinEntry& entry : pageAsked(call, entries))
    items.push_back(binEntryJson(database, entry));
  return {{"total", entries.size()}, {"items", items}};
}

Json answerBinRestore(const Call& call) {
  Database database = call.services.openArchive(Intent::Write);
  restoreFromBin(database, numberField(call));
  return Json::object();
}

Json answerBinErase(const Call& call) {
  Database database = call.services.openArchive(Intent::Write);
  if (call.has("number")) {
    eraseFromBin(database, numberField(call));
  } else {
    emptyBin(database, call.integer("up_to", 0, kAnyNumber));
  }
  return Json::object();
}

}  // namespace

std::span<const Route> savedRoutes() {
  static constexpr std::array kRoutes{writingRoute("save_game", answerSaveGame),
                                      Route{"saved_games", LaneName::Archive, answerSavedGames},
                                      Route{"saved_game", LaneName::Archive, answerSavedGame},
                                      Route{"saved_version", LaneName::Archive, answerSavedVersion},
                                      writingRoute("delete_game", answerDeleteGame),
                                      Route{"bin", LaneName::Archive, answerBin},
                                      writingRoute("bin_restore", answerBinRestore),
                                      writingRoute("bin_erase", answerBinErase)};
  return kRoutes;
}

}  // namespace kaeshi::impl
