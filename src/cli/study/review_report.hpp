#pragma once

// Reviews as text for people. None ends in a newline.

#include <string>

#include "game/game.hpp"
#include "study/player_summary.hpp"
#include "study/review.hpp"

namespace kaeshi::impl {

constexpr std::string_view kLossHeadings = "  Opening  Midgame  Endgame    Total";
// The columns under those headings, for each of `games`.
std::string lossColumns(const LossByPhase& loss, int games = 1);

// The players and result, a table of the moves, a graph, each side's losses and the deciding move.
std::string fullReport(const Game& game, const Review& review);
// The same without the table and the graph.
std::string briefReport(const Game& game, const Review& review);
std::string playersReport(const PlayerSummary& summary);
// "Reviewing: 1.2 s, the last 18 of 60 moves exact"
std::string reviewProgressText(const Review& review);

}  // namespace kaeshi::impl
