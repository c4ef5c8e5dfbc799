#pragma once

// The archive's answers, as the command line prints them and the web app gets them.

#include <nlohmann/json_fwd.hpp>

#include "archive/game_search.hpp"
#include "archive/imports.hpp"
#include "archive/saved_games.hpp"
#include "book/opening_names.hpp"

namespace kaeshi::impl {

// {games, wins, draws, losses, points, lead}; the last two are null without a result.
nlohmann::ordered_json toJson(const OpeningName& name);
nlohmann::ordered_json toJson(const Tally& tally);
// The tally, and moves: [{move, its tally, and perhaps `book` and `book_error`}]
nlohmann::ordered_json toJson(const PositionStatistics& statistics);
// {number, black, white, event, date, moves, lead}: how a game is listed. The lead is Black's.
nlohmann::ordered_json gameSummaryJson(std::int64_t number, const Game& game);
// The same, and title, saved_at, reviewed.
nlohmann::ordered_json savedSummaryJson(const SavedGame& saved);
// {number, name, files, imported_at, games}
nlohmann::ordered_json importJson(Database& database, ImportId id);

}  // namespace kaeshi::impl
