#pragma once

// What the command line and the web app both report. Times are in Unix seconds.

#include <nlohmann/json_fwd.hpp>

#include "practice/mistakes.hpp"
#include "practice/repertoire.hpp"

namespace kaeshi::impl {

// {decks: {DECK: {positions, due, learned, next_due}}, endgames: [{empties, tried, solved}]}
nlohmann::json practiceStatusJson(Database& database, Moment now);
// {id, side, name, start, moves}
nlohmann::json repertoireLineJson(const RepertoireLine& line);
// {id, black, white, date, side, mistakes: {black, white}}
nlohmann::json reviewedGameJson(const ReviewedGame& game);

}  // namespace kaeshi::impl
