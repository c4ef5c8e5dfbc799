#include "archive/game_rows.hpp"

#include <algorithm>

#include "archive/codes.hpp"
#include "archive/fingerprint.hpp"
#include "base/error.hpp"
#include "base/text.hpp"
#include "formats/reader.hpp"
#include "formats/writer.hpp"
#include "game/limits.hpp"

namespace kaeshi::impl {
namespace {

std::string moveBytes(const Game& game) {
  std::string bytes;
  for (const Square move : game.movesTo(game.last())) {
    if (move != kPass) bytes += static_cast<char>(move);
  }
  return bytes;
}

// A later import may have filled these in, so they override the record.
void copyNames(const GameRow& row, GameInfo& info) {
  info.black.name = row.black;
  info.white.name = row.white;
  info.event = row.event;
  info.date = row.date;
}

GameInfo infoInColumns(const GameRow& row) {
  GameInfo info;
  copyNames(row, info);
  if (row.lead) info.result = GameResult::fromBlackLead(*row.lead);
  info.theoreticalBlackDiscs = row.theory;
  return info;
}

bool isBareLine(const Game& game) {
  for (NodeId id = kRoot; id < game.size(); ++id) {
    if (game.node(id).notes != Notes{}) return false;
  }
  return game.start() == Board{} && !game.hasVariations();
}

Game gameInColumns(const GameRow& row) {
  std::vector<Square> moves;
  for (const char byte : row.moves) moves.push_back(byte & (kSquares - 1));
  Game game = Game::fromMoves(moves);
  game.info = infoInColumns(row);
  return game;
}

Game gameOfRow(const GameRow& row) {
  Game game = row.record ? readGame(*row.record) : gameInColumns(row);
  copyNames(row, game.info);
  if (fingerprintOf(game.start(), moveBytes(game)) != row.fingerprint) {
    throw Error(codes::kMovesChanged);
  }
  return game;
}

std::optional<int> integerOrNull(const Statement& row, int column) {
  if (row.isNull(column)) return std::nullopt;
  return static_cast<int>(row.integer(column));
}

}  // namespace

std::string recordOfGame(const Game& game) {
  std::string record = writeGame(game, GameFormat::Json);
  if (record.size() > kMaxRecordBytes) throw Error(codes::kTooLargeToStore);
  return record;
}

GameRow rowOfGame(const Game& game) {
  const GameInfo& info = game.info;
  GameRow row{info.black.name, info.white.name, info.event, info.date};
  row.moves = moveBytes(game);
  row.fingerprint = fingerprintOf(game.start(), row.moves);
  row.theory = info.theoreticalBlackDiscs;
  if (const std::optional<double> lead = info.result ? info.result->blackLead() : std::nullopt) {
    row.lead = static_cast<int>(std::clamp<double>(*lead, -kSquares, kSquares));
  }
  if (isBareLine(game) && infoInColumns(row) == info) return row;
  row.record = recordOfGame(game);
  return row;
}

bool holdsAllOf(Game game, const GameRow& row) {
  copyNames(row, game.info);
  const GameRow own = rowOfGame(game);
  return own.moves == row.moves && (!row.lead || own.lead == row.lead) &&
         (!row.theory || own.theory == row.theory) && (!row.record || own.record == row.record);
}

GameId archivedGameCount(Database& database) {
  const GameId last = database.integer("SELECT max(id) FROM games");
  // Callers set memory aside for each game, and a row takes more than a byte.
  if (last < 0 ||
      last > database.integer("PRAGMA page_count") * database.integer("PRAGMA page_size")) {
    database.refuseAsDamaged(Message(codes::kGamesMissing));
  }
  return last;
}

GameLoader::GameLoader(Database& database, const std::string& table)
    : database_(database),
      select_(database.query(
          "SELECT (SELECT name FROM names WHERE id = black), "
          "(SELECT name FROM names WHERE id = white), (SELECT name FROM names WHERE id = event), "
          "date, fingerprint, lead, theory, moves, record FROM " +
          table + " WHERE id = ?")) {}

Game GameLoader::load(GameId id) {
  if (!select_.with(id).next()) throw Error(codes::kNoArchivedGame, id);
  const auto text = [this](int column) { return std::string(select_.text(column)); };
  GameRow row{text(0), text(1), text(2), text(3), select_.integer(4)};
  row.lead = integerOrNull(select_, 5);
  row.theory = integerOrNull(select_, 6);
  row.moves = text(7);
  if (!select_.isNull(8)) row.record = text(8);
  select_.reset();
  try {
    return gameOfRow(row);
  } catch (const Error& error) {
    database_.refuseAsDamaged(Message(codes::kInArchivedGame, id, error.message()));
  }
}

}  // namespace kaeshi::impl
