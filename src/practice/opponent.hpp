#pragma once

// Preparing for one opponent. Lines are from the standard start, turned so that they open with f5.

#include <stop_token>

#include "archive/recent_games.hpp"
#include "practice/repertoire.hpp"

namespace kaeshi::impl {

class Engine;

struct OpponentGame {
  std::vector<Square> moves;  // with passes
  Finish finish;
  double share = 0;    // of the weight of all their games
  std::string date{};  // as sortableDate gives it
};

// Those of recentGames that begin from the standard start.
std::vector<OpponentGame> opponentGames(Database& database, const GameFilter& filter);

struct OpponentLine {
  std::vector<Square> moves;  // the likeliest way to its last position
  Tally tally;                // for the opponent
  double share = 0;
  std::string lastPlayed{};
};

// Sorts the games into lines, the likeliest first, following a favourite further than a rare one.
// A line ends with a move of the opponent's, unless its games end first.
std::vector<OpponentLine> opponentLines(std::span<const OpponentGame> games, Color side);

enum class MeetingKind : std::uint8_t {
  Unprepared,  // the last move is the opponent's, and the repertoire has no answer to it
  LineEnds,    // they follow the user's line to its end
  NewToThem,   // the last move is the user's; the games are those of the position before it
};

// Where the opponent's games and the user's repertoire part.
struct Meeting {
  OpponentLine line;
  MeetingKind kind = MeetingKind::LineEnds;
  // Of the user's line that leads there.
  std::int64_t lineId = 0;
  std::string lineName{};
};

// The likeliest first. Of `repertoire`, only the lines of the other colour than `side` count.
std::vector<Meeting> repertoireMeetings(std::span<const OpponentGame> games, Color side,
                                        std::span<const RepertoireLine> repertoire);

// A move of the opponent's, in a position of the book, that loses a disc or more.
struct Departure {
  OpponentLine line;         // ends with the move; the tally is of the games in which it was made
  std::int64_t chances = 0;  // the games in which they had this position
  Square bookMove = kNoMove;
  Square reply = kNoMove;  // the best answer to it
  double cost = 0;         // in discs
  bool fromBook = false;   // otherwise the book has no score for it, and a short search gave one
};

// Those that cost most, by their share of the games, come first.
std::vector<Departure> costlyDepartures(std::span<const OpponentGame> games, Color side,
                                        const Book& book, Engine& engine,
                                        const std::stop_token& stop = {});

}  // namespace kaeshi::impl
