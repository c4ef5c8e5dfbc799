#pragma once

#include <unordered_set>

#include "archive/dealt_games.hpp"
#include "archive/game_rows.hpp"
#include "archive/imports.hpp"
#include "archive/occasion.hpp"

namespace kaeshi::impl {

struct ImportCounts {
  std::int64_t added = 0;
  std::int64_t duplicates = 0;
};

enum class Duplicates : std::uint8_t {
  SameGame,
  // For games that have no other copy: one is a duplicate only if nothing of it would be lost, and
  // no two of them become one.
  WholeCopy
};

// Adds games a batch at a time. Each batch is one transaction, and other connections may read and
// write between them. Once it has thrown, it must not be used again.
//
// A game is a duplicate of one with the same start and main line whose players, tournament and date
// do not contradict its own. It then fills in those that the archive lacks.
class Importer {
 public:
  // The games join `import`, if the archive has it, and otherwise a new one like it.
  explicit Importer(Database& database, Import import = {}, Duplicates rule = Duplicates::SameGame);

  // Why the game was refused, or nothing.
  [[nodiscard]] std::optional<Message> add(const Game& game);
  // Stores the games that are waiting.
  void flush();
  // Of the games stored so far.
  [[nodiscard]] ImportCounts counts() const { return counts_; }
  [[nodiscard]] ImportId importId() const { return import_.id; }

 private:
  struct Waiting {
    GameRow row;
    std::vector<IndexEntry> entries;
    DealtStart dealt;
  };

  void readKnownGames();
  std::optional<GameId> findWholeCopy(const GameRow& row, const Occasion& occasion);
  std::optional<GameId> mergeIntoDuplicate(const GameRow& row, const Occasion& occasion);
  void countNewNames(const Occasion& before, const Occasion& after);
  GameId insert(const GameRow& row, const Occasion& occasion);

  Database& database_;
  Import import_;
  Duplicates rule_;
  // With WholeCopy: the games that stand for those given so far.
  std::unordered_set<GameId> taken_;
  GameLoader loader_;
  NameWriter names_;
  Statement selectFrom_;
  Statement insert_;
  Statement update_;
  OccasionIndex known_;
  std::optional<std::int64_t> knownVersion_;
  std::vector<Waiting> waiting_;
  std::size_t waitingBytes_ = 0;
  ImportCounts counts_;
};

}  // namespace kaeshi::impl
