#pragma once

#include <nlohmann/json_fwd.hpp>

#include "practice/opponent.hpp"

namespace kaeshi::impl {

// Of each list about an opponent.
constexpr std::size_t kShownOpponentLines = 12;

// The tally and the dates of `games`, their lines, and where they meet the stored repertoire.
nlohmann::ordered_json opponentJson(Database& database, std::span<const OpponentGame> games,
                                    Color side);
nlohmann::ordered_json toJson(const Departure& departure);

}  // namespace kaeshi::impl
