#include <array>
#include <nlohmann/json.hpp>

#include "app/archive_fields.hpp"
#include "app/encoding.hpp"
#include "app/routes.hpp"
#include "archive/archive_json.hpp"
#include "archive/importer.hpp"
#include "archive/name_files.hpp"
#include "formats/reader.hpp"

namespace kaeshi::impl {
namespace {

constexpr std::size_t kShownImportErrors = 3;
constexpr std::size_t kShownImportWarnings = 8;

WthorList nameListOf(const Call& call) {
  return call.text("list") == "players" ? WthorList::Players : WthorList::Tournaments;
}

Import importOf(const Call& call) {
  return {.id = call.has("number") ? numberField(call) : 0,
          .name = textOrEmpty(call, "name"),
          .files = call.has("files") ? call.integer("files", 1, kAnyNumber) : 1};
}

Json answerArchiveImport(const Call& call) {
  Database database = call.services.openArchive(Intent::Write);
  const std::string& bytes = call.file("file");
  GameReader reader =
      GameReader::fromBytes(bytes,
                            {.players = keptNameFile(database, WthorList::Players),
                             .tournaments = keptNameFile(database, WthorList::Tournaments)},
                            call.encodingOf(bytes));
  Importer importer(database, importOf(call));
  Json errors = Json::array();
  Json warnings = Json::array();
  std::int64_t rejected = 0;
  while (auto record = reader.next()) {
    for (const Message& warning : record->warnings) {
      if (warnings.size() < kShownImportWarnings) warnings.push_back(messageJson(warning));
    }
    if (record->ok()) record->error = importer.add(record->game);
    if (record->ok()) continue;
    ++rejected;
    if (errors.size() < kShownImportErrors) errors.push_back(messageJson(record->message()));
  }
  importer.flush();
  return {{"number", importer.importId()},
          {"added", importer.counts().added},
          {"duplicates", importer.counts().duplicates},
          {"rejected", rejected},
          {"errors", errors},
          {"warnings", warnings}};
}

Json answerKeepNameFile(const Call& call) {
  Database database = call.services.openArchive(Intent::Write);
  const KeptNames kept = keepNameFile(database, nameListOf(call), call.file("file"));
  return {{"names", kept.names}, {"warning", kept.warning ? messageJson(*kept.warning) : Json()}};
}

Json answerNameFile(const Call& call) {
  Database database = call.services.openArchive(Intent::Read);
  if (std::string bytes = keptNameFile(database, nameListOf(call)); !bytes.empty()) {
    call.download = std::move(bytes);
  }
  return Json::object();
}

Json answerImports(const Call& call) {
  Database database = call.services.openArchive(Intent::Read);
  const Transaction reading(database, Intent::Read);
  const std::vector<ImportId> ids = importIds(database);
  Json items = Json::array();
  for (const ImportId id : pageAsked(call, ids)) items.emplace_back(importJson(database, id));
  return {{"total", ids.size()}, {"items", items}};
}

Json answerDeleteImport(const Call& call) {
  Database database = call.services.openArchive(Intent::Write);
  const DeletedImport deleted = deleteImport(database, numberField(call));
  return {{"bin", deleted.entry}, {"removed", deleted.removed}, {"stayed", deleted.stayed}};
}

}  // namespace

std::span<const Route> importRoutes() {
  static constexpr std::array kRoutes{writingRoute("archive_import", answerArchiveImport),
                                      writingRoute("keep_name_file", answerKeepNameFile),
                                      Route{"name_file", LaneName::Archive, answerNameFile},
                                      Route{"imports", LaneName::Archive, answerImports},
                                      writingRoute("delete_import", answerDeleteImport)};
  return kRoutes;
}

}  // namespace kaeshi::impl
