#pragma once

// The games that themed puzzles are taken from.

#include "archive/game_filter.hpp"
#include "practice/themed_puzzle.hpp"

namespace kaeshi::impl {

// New games between two sparring partners, who err where people do. They never run out.
GameSupply sparringGames(const EngineOptions& options, std::uint64_t seed);
// Both give each game once, in an order that the seed decides. `database` must outlive them.
GameSupply savedGames(Database& database, std::uint64_t seed);
GameSupply archivedGames(Database& database, const GameFilter& filter, std::uint64_t seed);

}  // namespace kaeshi::impl
