#pragma once

// Imported games as rows of the table `games`.

#include "archive/position_index.hpp"

namespace kaeshi::impl {

struct GameRow {
  std::string black;
  std::string white;
  std::string event;
  std::string date;
  std::int64_t fingerprint = 0;
  std::optional<int> lead{};
  std::optional<int> theory{};
  std::string moves{};
  std::optional<std::string> record{};
};

// Both throw Error if the game is too large to be read back.
std::string recordOfGame(const Game& game);
GameRow rowOfGame(const Game& game);
// Whether `game` has the row's moves as played, its result and its notes. Names and date aside.
bool holdsAllOf(Game game, const GameRow& row);

// The id of the last game, which is also their number.
GameId archivedGameCount(Database& database);

class GameLoader {
 public:
  explicit GameLoader(Database& database, const std::string& table = "games");

  // Throws Error if there is no such game.
  Game load(GameId id);

 private:
  Database& database_;
  Statement select_;
};

}  // namespace kaeshi::impl
