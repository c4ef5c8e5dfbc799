#pragma once

// The names of players and tournaments.

#include <map>
#include <unordered_map>
#include <vector>

#include "archive/database.hpp"

namespace kaeshi::impl {

enum class NameKind : std::uint8_t { Player = 0, Tournament = 1 };

using NameId = std::int64_t;
constexpr NameId kUnknownName = 0;

struct KnownName {
  NameId id = kUnknownName;
  std::string name;
  std::int64_t games = 0;
};

// These ignore case and accents, and put the name with the most games first.
// Who `text` stands for: the name itself if it is known; or else those with all its words; or else
// those of which its words are parts.
std::vector<KnownName> namesMeant(Database& database, NameKind kind, std::string_view text);
std::vector<KnownName> namesMeant(std::vector<KnownName> among, std::string_view text);
// For completing what is being typed: the names in which each word of `text` occurs.
std::vector<KnownName> namesContaining(Database& database, NameKind kind, std::string_view text);

// Whether they have the same words, in any order, case and accents aside.
bool isSameName(std::string_view one, std::string_view another);

// Adds names and counts their games within one transaction.
class NameWriter {
 public:
  explicit NameWriter(Database& database) : database_(database) {}

  NameId idOf(NameKind kind, const std::string& name);
  void countGame(NameId id, int change = 1) { newGames_[id] += change; }
  void flush();

 private:
  Database& database_;
  std::map<NameKind, std::unordered_map<std::string, NameId>> ids_;
  std::map<NameId, std::int64_t> newGames_;
};

}  // namespace kaeshi::impl
