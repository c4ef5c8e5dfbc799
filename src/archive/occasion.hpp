#pragma once

// Telling whether two records of the same moves are one game.

#include <deque>
#include <map>
#include <set>

#include "archive/names.hpp"
#include "archive/position_index.hpp"

namespace kaeshi::impl {

// Who played a game, where and when, as far as its record says.
struct Occasion {
  NameId black = kUnknownName;
  NameId white = kUnknownName;
  NameId event = kUnknownName;
  // As seriesOf gives it.
  std::int64_t series = 0;
  // As comparableDate gives it.
  std::string date{};

  // All that the two know; nothing if they disagree. "2025" agrees with "2025-03-01".
  [[nodiscard]] std::optional<Occasion> mergedWith(const Occasion& another) const;

  bool operator==(const Occasion&) const = default;
};

// One spelling for each day, which starts with the year. A date that is not understood, such as
// 01/02/2024, agrees only with itself and its year.
std::string comparableDate(const std::string& written);

// A hash of the event's name without its year: WTHOR's "World Championship" is "World Championship
// - 1977" where it is published as PGN.
std::int64_t seriesOf(std::string_view event, std::string_view date);

// The occasions of all games, by their moves. It is in memory, as an index on the table would be
// rewritten all over by every batch of an import.
class OccasionIndex {
 public:
  // Games are numbered from 1, in the order in which they are added.
  [[nodiscard]] GameId size() const { return std::ssize(occasions_); }
  [[nodiscard]] const Occasion& at(GameId game) const { return occasions_[game - 1]; }
  void add(std::int64_t fingerprint, Occasion occasion);
  void replace(std::int64_t fingerprint, GameId game, Occasion occasion);

  // A game of these moves that knows all that `occasion` does, or else the last that agrees with
  // it. Nothing if none agrees.
  std::optional<GameId> findSame(std::int64_t fingerprint, const Occasion& occasion);
  // The games that findSame compares. Their number does not grow with the games of these moves.
  std::vector<GameId> candidates(std::int64_t fingerprint, const Occasion& occasion);

 private:
  // Which parts of an occasion are known. Two occasions agree if they are equal in the parts that
  // both know, so a hash of those parts finds the games that agree.
  struct Parts {
    bool black = false;
    bool white = false;
    bool event = false;
    std::size_t dateLength = 0;

    static Parts of(const Occasion& occasion);
    [[nodiscard]] Parts sharedWith(const Parts& another) const;
    // Two if the event is among the parts, since either its name or its series may match.
    [[nodiscard]] std::vector<std::int64_t> hashesOf(const Occasion& occasion) const;

    auto operator<=>(const Parts&) const = default;
  };
  using GamesByHash = std::set<std::pair<std::int64_t, GameId>>;
  // Games that know the same parts. They are hashed by some of those when first asked by them.
  struct Shelf {
    std::set<GameId> games;
    std::map<Parts, GamesByHash> hashedBy;
  };
  using Shelves = std::map<Parts, Shelf>;

  void shelve(Shelves& shelves, GameId game) const;
  void unshelve(Shelves& shelves, GameId game) const;
  const GamesByHash& hashed(Shelf& shelf, const Parts& parts) const;

  std::deque<Occasion> occasions_;
  std::unordered_map<std::int64_t, std::vector<GameId>> byFingerprint_;
  // Only for moves that many games share.
  std::unordered_map<std::int64_t, Shelves> shelves_;
};

}  // namespace kaeshi::impl
