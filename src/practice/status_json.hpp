#pragma once

// What the command line and the web app both report. Times are in Unix seconds.

#include <nlohmann/json_fwd.hpp>

#include "practice/mistakes.hpp"
#include "practice/repertoire.hpp"

namespace kaeshi::impl {

// {decks: {DECK: {positions, due, learned, next_due}}, endgames: [{empties, tried, solved}],
// waiting}
nlohmann::json practiceStatusJson(Database& database, Moment now);
// {id, side, name, start, moves}
nlohmann::json repertoireLineJson(const RepertoireLine& line);
// {id, title, saved_at, black, white, date, side, waiting, mistakes: {black, white}}
nlohmann::json reviewedGameJson(const ReviewedGame& game);
// {number, kind, deleted_at, replaced, item}. The item is as its own list has it, or null if it is
// damaged.
nlohmann::json binEntryJson(Database& database, const BinEntry& entry);

}  // namespace kaeshi::impl
