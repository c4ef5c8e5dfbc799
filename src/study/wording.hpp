#pragma once

// Scores and reviews in words, shared by the terminal, annotated games and the graph.

#include <span>
#include <string>

#include "game/game.hpp"
#include "search/request.hpp"
#include "study/review.hpp"

namespace kaeshi::impl {

// "estimate", "selective", "outcome" or "exact".
std::string_view proofName(Proof proof);
// "opening", "midgame" or "endgame".
std::string_view phaseName(GamePhase phase);
// "win", "draw" or "loss".
std::string_view outcomeName(double score);
// "+4" if proved, "+4.0" if estimated.
std::string scoreText(double discs, bool exact);
// "4" if proved, "4.0" if estimated.
std::string lossText(double discs, bool exact);
// "?!", "?" and "??", or nothing for a sound move.
std::string_view verdictMark(MoveVerdict verdict);
// "f1 a7 pass h7", cut to `most` moves.
std::string lineText(std::span<const Square> line, std::size_t most);
// "Move 54 decided the game: White's h6 (-10) turned a win into a loss. Better was f1 (+4)."
std::string decisionText(const Review& review);
// "The first 8 moves were dealt, so they are not judged." Empty if none was.
std::string dealtText(const Review& review);
// "Ann (Black) vs Bob (White)", as the user wrote the names.
std::string playersText(const GameInfo& info);
// "Black wins 36-28", "White wins on time" or "Unfinished".
std::string outcomeText(const Game& game);

}  // namespace kaeshi::impl
