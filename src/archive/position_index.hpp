#pragma once

// Which games reach a position, and how they go on.
//
// Passes aside, a game has one position for each number of discs. So the index is a column for each
// number of discs with one word for each game, and a search reads one column through. Next to a
// B-tree with a row for each position, it is a fraction of the size, an import only appends to it,
// and the start position needs no table of totals.

#include <map>
#include <vector>

#include "archive/database.hpp"
#include "game/game.hpp"

namespace kaeshi::impl {

using GameId = std::int64_t;

// How a game ended.
struct Finish {
  bool known = false;
  std::optional<Color> winner{};
  std::optional<int> margin{};  // to the nearest disc

  static Finish of(const Game& game);
};

struct Visit {
  GameId game = 0;
  Square move = kNoMove;  // as seen on the board that was asked for; kNoMove if the game ends there
  Finish finish;
};

// The games whose main line reaches `board` or a mirror image of it, in rising order.
std::vector<Visit> visitsTo(Database& database, const Board& board);

struct IndexEntry {
  int discs = 0;
  std::uint64_t word = 0;
};

std::vector<IndexEntry> indexEntriesOf(const Game& game);

// Within a transaction. `newIds` has each game's new id, or 0 if it goes, and keeps their order.
void renumberIndex(Database& database, std::span<const GameId> newIds);

// Extends the index within one transaction.
class IndexWriter {
 public:
  explicit IndexWriter(Database& database) : database_(database) {}

  // Games come in rising order.
  void add(GameId game, std::span<const IndexEntry> entries);
  void flush();

 private:
  std::vector<std::uint64_t>& column(int discs);

  Database& database_;
  std::int64_t block_ = 0;
  std::map<int, std::vector<std::uint64_t>> columns_;
};

}  // namespace kaeshi::impl
