#include "archive/dealt_games.hpp"

#include "study/dealt.hpp"

namespace kaeshi::impl {

DealtStart DealtStart::of(const Game& game) {
  const DealtMoves dealt = dealtMovesOf(game);
  if (dealt.count == 0) return {};
  return {kSquares - game.start().position.emptyCount() + dealt.count, dealt.guessed};
}

void recordDealtStart(Database& database, GameId game, DealtStart start) {
  if (start.discs == 0) return;
  database.run("REPLACE INTO dealt_games VALUES (?, ?, ?)", game, start.discs, start.guessed);
}

std::unordered_map<GameId, DealtStart> dealtStarts(Database& database) {
  std::unordered_map<GameId, DealtStart> starts;
  for (Statement rows = database.query("SELECT game, discs, guessed FROM dealt_games");
       rows.next();) {
    starts[rows.integer(0)] = {static_cast<int>(rows.integer(1)), rows.integer(2) != 0};
  }
  return starts;
}

}  // namespace kaeshi::impl
