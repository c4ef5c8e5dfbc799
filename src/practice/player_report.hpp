#pragma once

// What one player's reviewed games show. Each figure names the saved games behind it.

#include <nlohmann/json_fwd.hpp>

#include "archive/game_search.hpp"
#include "book/opening_names.hpp"
#include "practice/reported_games.hpp"

namespace kaeshi::impl {

struct ReportFigure {
  Tally tally{};
  LossByPhase lossPerGame{};
  std::vector<std::int64_t> games{};  // the costliest first
};

struct OpeningFigure {
  Color side = Color::Black;
  const OpeningName* name = nullptr;  // null if it has none, or was dealt
  bool dealt = false;
  ReportFigure figure{};
};

// Some games in a row. The dates are empty if unknown.
struct TrendFigure {
  std::string from{};
  std::string to{};
  ReportFigure figure{};
};

struct ThrownWin {
  std::int64_t game = 0;
  int ply = 0;
  ReviewedMove move;
};

// A position that the player met in several games, and got wrong at least once.
struct RecurringPosition {
  struct Attempt {
    std::int64_t game = 0;
    int ply = 0;
    Square move = kNoMove;  // as seen on `board`
    double loss = 0;
  };

  Board board{};
  Square bestMove = kNoMove;
  double loss = 0;  // in all
  std::vector<Attempt> attempts{};
};

struct PlayerReport {
  std::vector<ReportedGame> games{};
  ReportFigure all{};
  ReportFigure black{};
  ReportFigure white{};
  std::vector<OpeningFigure> openings{};  // the most played first
  std::vector<TrendFigure> trend{};       // the oldest first; empty if the games are too few
  int winsHeld = 0;                       // finished games that were clearly won at some point
  std::vector<ThrownWin> winsThrown{};
  std::vector<RecurringPosition> positions{};  // the costliest first
};

// `games` are the oldest first.
PlayerReport playerReport(std::vector<ReportedGame> games);
PlayerReport playerReport(Database& database, const GameFilter& filter);
nlohmann::ordered_json toJson(const PlayerReport& report);

}  // namespace kaeshi::impl
