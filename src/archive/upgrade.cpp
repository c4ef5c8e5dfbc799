#include "archive/upgrade.hpp"

#include <fmt/core.h>

#include <array>

#include "archive/codes.hpp"
#include "archive/dealt_games.hpp"
#include "archive/fingerprint.hpp"
#include "archive/game_rows.hpp"
#include "archive/saved_games.hpp"
#include "archive/schema.hpp"
#include "base/error.hpp"
#include "formats/dates.hpp"
#include "formats/reader.hpp"
#include "study/stored_review.hpp"

namespace kaeshi::impl {
namespace {

void upgradeTo1(Database& database) { database.runScript(kArchiveSchema1); }

// Version 1 marks a game against Kaeshi only by the name that it was given: "Kaeshi 3" or "Kaeshi
// level 3", or in imitating a player "Kaeshi as Ann" or its Japanese.
bool isKaeshisName(std::string_view name) {
  return name.starts_with("Kaeshi ") || name.starts_with("Kaeshi（");
}

std::optional<int> levelInKaeshisName(std::string_view name) {
  constexpr int kLevelsOfRelease1 = 10;
  for (int level = 1; level <= kLevelsOfRelease1; ++level) {
    if (name == fmt::format("Kaeshi {}", level) || name == fmt::format("Kaeshi level {}", level)) {
      return level;
    }
  }
  return std::nullopt;
}

// What cannot be read stays as it is, to be reported when it is opened: it must not bar the rest.
void restateAsFacts(std::string& record, std::optional<std::string>& review) try {
  Game game = readGame(record);
  GameInfo& info = game.info;
  if (isKaeshisName(info.black.name) != isKaeshisName(info.white.name)) {
    info.seat = isKaeshisName(info.white.name) ? Color::Black : Color::White;
    info.level = levelInKaeshisName((info.seat == Color::Black ? info.white : info.black).name);
  }
  if (review) review = storedReview(readReview(game, *review));
  if (info.seat) record = recordOfGame(game);
} catch (const Error&) {
  return;
}

void upgradeTo2(Database& database) {
  database.runScript(kArchiveSchema2);
  Statement select = database.query("SELECT title, record, review FROM saved_games WHERE id = ?");
  Statement update =
      database.query("UPDATE saved_games SET record = ?, review = ?, digest = ? WHERE id = ?");
  for (const std::int64_t id : database.integers("SELECT id FROM saved_games")) {
    select.with(id).next();
    std::string record(select.text(1));
    std::optional<std::string> review;
    if (!select.isNull(2)) review = select.text(2);
    restateAsFacts(record, review);
    const std::int64_t digest =
        savedGameDigest(select.text(0), select.text(1), review.value_or(""));
    update.with(record, review, digest, id).run();
  }
}

// A damaged game keeps its fingerprint, by which it is found out when it is opened.
std::int64_t fingerprintOfAnyTurn(const Statement& game) try {
  const Board start = game.isNull(3) ? Board{} : readGame(game.text(3)).start();
  if (fingerprintAsPlayed(start, game.text(2)) != game.integer(1)) return game.integer(1);
  return fingerprintOf(start, game.text(2));
} catch (const Error&) {
  return game.integer(1);
}

void upgradeTo3(Database& database) {
  database.runScript(kArchiveSchema3);
  Statement update = database.query("UPDATE games SET fingerprint = ?, year = ? WHERE id = ?");
  Statement games =
      database.query("SELECT id, fingerprint, moves, record, year, date FROM games ORDER BY id");
  while (games.next()) {
    const std::int64_t fingerprint = fingerprintOfAnyTurn(games);
    const int year = yearOfDate(games.text(5));
    if (fingerprint == games.integer(1) && year == games.integer(4)) continue;
    update.with(fingerprint, year, games.integer(0)).run();
  }
}

// A damaged game is reported when it is opened.
DealtStart dealtStartIfSound(GameLoader& loader, GameId game) try {
  return DealtStart::of(loader.load(game));
} catch (const Error&) {
  return {};
}

void upgradeTo4(Database& database) {
  database.runScript(kArchiveSchema4);
  GameLoader loader(database);
  for (const GameId game : database.integers("SELECT id FROM games")) {
    recordDealtStart(database, game, dealtStartIfSound(loader, game));
  }
}

void upgradeTo5(Database& database) { database.runScript(kArchiveSchema5); }

constexpr std::array kUpgrades{upgradeTo1, upgradeTo2, upgradeTo3, upgradeTo4, upgradeTo5};
static_assert(kUpgrades.size() == kArchiveVersion);

}  // namespace

int archiveVersion(Database& database) {
  const std::int64_t version = database.integer("PRAGMA user_version");
  const std::int64_t application = database.integer("PRAGMA application_id");
  if (version == 0 && application == 0 &&
      database.integer("SELECT count(*) FROM sqlite_master") == 0) {
    return 0;
  }
  if (application != kArchiveApplicationId || version < 1) {
    database.refuse(Message(codes::kForeignDatabase));
  }
  if (version > kArchiveVersion) {
    database.refuse(Message(codes::kNewerArchive, version, kArchiveVersion));
  }
  return static_cast<int>(version);
}

void upgradeArchive(Database& database) {
  Transaction transaction(database);
  // Read under the lock, since another program may have been first.
  const int version = archiveVersion(database);
  if (version == kArchiveVersion) return;
  for (int step = version; step < kArchiveVersion; ++step) kUpgrades.at(step)(database);
  database.runScript(fmt::format("PRAGMA application_id = {}; PRAGMA user_version = {}",
                                 kArchiveApplicationId, kArchiveVersion)
                         .c_str());
  transaction.commit();
}

}  // namespace kaeshi::impl
