#pragma once

#include "archive/game_rows.hpp"
#include "archive/names.hpp"

namespace kaeshi::impl {

struct ImportCounts {
  std::int64_t added = 0;
  std::int64_t duplicates = 0;
};

// Adds games a batch at a time. Each batch is one transaction, and other processes may read and
// write between them. Once it has thrown, it must not be used again.
//
// A game is a duplicate of one with the same start and main line whose players, tournament and date
// do not contradict its own. It then fills in those that the archive lacks.
class Importer {
 public:
  explicit Importer(Database& database);

  // Why the game was refused, or nothing.
  [[nodiscard]] std::optional<std::string> add(const Game& game);
  // Stores the games that are waiting.
  void flush();
  // Of the games stored so far.
  [[nodiscard]] ImportCounts counts() const { return counts_; }

 private:
  struct Waiting {
    GameRow row;
    std::vector<IndexEntry> entries;
  };
  struct Occasion;
  // Enough to tell most games of a popular line apart without a query. Another process may since
  // have filled in a 0, but nothing else ever changes.
  struct Outline {
    GameId id;
    NameId black;
    NameId white;
    std::int64_t year;

    [[nodiscard]] bool contradicts(const Outline& another) const;
  };

  void readNewFingerprints();
  bool mergeIntoDuplicate(const GameRow& row, const Occasion& occasion);
  void countNewNames(const Occasion& before, const Occasion& after);
  void insert(const GameRow& row, const Occasion& occasion);

  Database& database_;
  NameWriter names_;
  Statement selectOccasion_;
  Statement insert_;
  // In memory, as an index on the table would be rewritten all over by every batch.
  std::unordered_map<std::int64_t, std::vector<Outline>> byFingerprint_;
  GameId lastId_ = 0;
  std::vector<Waiting> waiting_;
  std::size_t waitingBytes_ = 0;
  ImportCounts counts_;
};

}  // namespace kaeshi::impl
