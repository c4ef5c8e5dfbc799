#include <array>
#include <nlohmann/json.hpp>
#include <utility>

#include "app/archive_fields.hpp"
#include "app/codes.hpp"
#include "app/encoding.hpp"
#include "app/routes.hpp"
#include "archive/archive_file.hpp"
#include "archive/archive_json.hpp"
#include "archive/game_export.hpp"
#include "archive/game_rows.hpp"
#include "archive/names.hpp"
#include "base/error.hpp"
#include "book/book.hpp"
#include "formats/json.hpp"
#include "game/replay.hpp"
#include "practice/opponent_json.hpp"
#include "study/result_json.hpp"

namespace kaeshi::impl {
namespace {

constexpr std::size_t kSuggestedNames = 12;
constexpr std::size_t kMaxExportedGames = 20'000;
constexpr std::size_t kMaxExportedBytes = std::size_t{32} << 20;

Json answerArchiveSize(const Call& call) {
  Database database = call.services.openArchive(Intent::Read);
  return {{"games", archivedGameCount(database)}};
}

Json answerArchiveNames(const Call& call) {
  Database database = call.services.openArchive(Intent::Read);
  const NameKind kind = call.text("kind") == "player" ? NameKind::Player : NameKind::Tournament;
  const std::vector<KnownName> known = namesContaining(database, kind, call.text("text"));
  return {{"names", namesJson(pageOf(known, kSuggestedNames))}};
}

Json answerArchiveNotes(const Call& call) {
  Database database = call.services.openArchive(Intent::Read);
  return {{"notes", messagesJson(filterNotes(database, filterOf(call)))}};
}

Json answerArchiveMoves(const Call& call) {
  Database database = call.services.openArchive(Intent::Read);
  const Board board = call.board();
  PositionStatistics statistics = positionStatistics(database, board, filterOf(call));
  const auto book = call.services.ownBook(database);
  if (book) addBookScores(statistics, board.position, *book);
  return toJson(statistics);
}

Json answerArchiveSearch(const Call& call) {
  Database database = call.services.openArchive(Intent::Read);
  const std::vector<GameId> ids = gamesFoundBy(call, database);
  GameLoader loader(database);
  Json games = Json::array();
  for (const GameId id : pageAsked(call, ids)) {
    games.emplace_back(gameSummaryJson(id, loader.load(id)));
  }
  return {{"total", ids.size()}, {"items", games}};
}

Json answerArchiveGame(const Call& call) {
  Database database = call.services.openArchive(Intent::Read);
  const Game game = GameLoader(database).load(numberField(call));
  const auto turned = call.has("board") ? turnedToReach(game, call.board()) : std::nullopt;
  if (!turned) return {{"game", gameToJson(game)}};
  const auto& [image, node] = *turned;
  return {{"game", gameToJson(image)}, {"path", moveNamesJson(image.movesTo(node))}};
}

Json answerArchiveExport(const Call& call) {
  const GameFormat format = call.format();
  Database database = call.services.openArchive(Intent::Read);
  std::vector<GameId> ids = gamesFoundBy(call, database);
  const auto refuse = [] {
    throw Error(codes::kExportTooLarge, kMaxExportedGames, kMaxExportedBytes >> 20);
  };
  if (ids.size() > kMaxExportedGames) refuse();
  std::ranges::reverse(ids);
  std::string bytes;
  const ExportReport report = exportGames(database, ids, format, [&](std::string_view more) {
    bytes += more;
    if (bytes.size() > kMaxExportedBytes) refuse();
  });
  call.download = std::move(bytes);
  return {{"extension", fileExtension(format)},
          {"games", report.written},
          {"warnings", messagesJson(report.warnings)}};
}

Json answerArchiveBackup(const Call& call) {
  Database database = call.services.openArchive(Intent::Read);
  const Transaction reading(database, Intent::Read);
  const std::uint64_t most = call.services.maxBackupBytes();
  if (std::cmp_greater(database.size(), most)) throw Error(codes::kBackupTooLarge, most >> 20);
  call.download = database.bytes();
  return Json::object();
}

Json answerCheckBackup(const Call& call) {
  const Database sound = archiveFromBytes(call.file("file"));
  return Json::object();
}

Json answerArchiveRestore(const Call& call) {
  Database backup = archiveFromBytes(call.file("file"));
  Json counts = {{"games", archivedGameCount(backup)}, {"saved", savedGameIds(backup).size()}};
  call.services.openArchive(Intent::Write).replaceWith(backup);
  return counts;
}

// The lines come at once, as progress; the departures need searches.
Json answerOpponent(const Call& call) {
  const GameFilter filter = filterOf(call);
  if (filter.player.empty() || !filter.color) throw Error(codes::kOpponentIncomplete);
  Database database = call.services.openArchive(Intent::Read);
  const std::vector<OpponentGame> games = opponentGames(database, filter);
  Json answer = opponentJson(database, games, *filter.color);
  call.progress(answer);
  answer["departures"] = Json::array();
  const auto book = call.services.ownBook(database);
  if (!book || games.empty()) return answer;
  const std::vector<Departure> departures =
      costlyDepartures(games, *filter.color, *book, *call.services.borrowEngine(), call.stop);
  for (const auto& departure : pageOf(departures, kShownOpponentLines)) {
    answer["departures"].emplace_back(toJson(departure));
  }
  return answer;
}

Json answerImitate(const Call& call) {
  Database database = call.services.openArchive(Intent::Read);
  Random random(call.services.newSeed());
  GameFilter filter = filterOf(call);
  filter.player = call.text("player");
  const std::optional<Square> played = imitatePlayer(database, call.board(), filter, random);
  return {{"move", played ? Json(moveName(*played)) : Json()}};
}

}  // namespace

std::span<const Route> archiveRoutes() {
  static constexpr std::array kRoutes{
      Route{"archive_size", LaneName::Archive, answerArchiveSize},
      Route{"archive_names", LaneName::Archive, answerArchiveNames},
      Route{"archive_notes", LaneName::Archive, answerArchiveNotes},
      Route{"archive_moves", LaneName::Archive, answerArchiveMoves},
      Route{"archive_search", LaneName::Archive, answerArchiveSearch},
      Route{"archive_game", LaneName::Archive, answerArchiveGame},
      Route{"archive_export", LaneName::Archive, answerArchiveExport},
      Route{"archive_backup", LaneName::Archive, answerArchiveBackup},
      Route{"check_backup", LaneName::Archive, answerCheckBackup},
      writingRoute("archive_restore", answerArchiveRestore),
      archiveSearchRoute("opponent", answerOpponent),
      archiveSearchRoute("imitate", answerImitate)};
  return kRoutes;
}

}  // namespace kaeshi::impl
