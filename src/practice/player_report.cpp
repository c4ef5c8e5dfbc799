#include "practice/player_report.hpp"

#include <algorithm>
#include <cstdlib>
#include <set>
#include <utility>

#include "practice/card.hpp"
#include "study/decision.hpp"
#include "study/explanation.hpp"

namespace kaeshi::impl {
namespace {

constexpr std::size_t kLeastGamesForTrend = 6;
constexpr std::size_t kGamesInTrendStep = 5;
constexpr std::size_t kMostTrendSteps = 8;
constexpr std::size_t kMostRecurringPositions = 12;

using GameList = std::vector<const ReportedGame*>;

ReportFigure figureOf(GameList games) {
  std::ranges::stable_sort(games, std::greater(),
                           [](const ReportedGame* game) { return game->loss().total(); });
  ReportFigure figure;
  LossByPhase sum;
  for (const ReportedGame* game : games) {
    figure.tally.add(Finish::of(game->game), game->side);
    figure.games.push_back(game->id);
    sum += game->loss();
  }
  const auto mean = [&](double discs) {
    return games.empty() ? 0 : roundToTenth(discs / static_cast<double>(games.size()));
  };
  figure.lossPerGame = {mean(sum.opening), mean(sum.midgame), mean(sum.endgame)};
  return figure;
}

ReportFigure figureAs(Color side, GameList games) {
  std::erase_if(games, [side](const ReportedGame* game) { return game->side != side; });
  return figureOf(std::move(games));
}

std::vector<OpeningFigure> openingFigures(const GameList& games) {
  std::map<std::tuple<Color, bool, std::string_view>, std::pair<OpeningFigure, GameList>> groups;
  for (const ReportedGame* game : games) {
    const bool dealt = game->review.dealt.count > 0;
    const OpeningName* name = dealt ? nullptr : openingOf(game->game, game->game.last());
    auto& [opening, played] = groups[{game->side, dealt, name == nullptr ? "" : name->english}];
    opening = {game->side, name, dealt};
    played.push_back(game);
  }
  std::vector<OpeningFigure> openings;
  for (const auto& [key, group] : groups) {
    openings.push_back(group.first);
    openings.back().figure = figureOf(group.second);
  }
  std::ranges::stable_sort(openings, std::greater(),
                           [](const OpeningFigure& each) { return each.figure.tally.games; });
  return openings;
}

// The places at which the list may be cut in two. Games that have only their year, as in WTHOR, are
// in no known order within it.
std::vector<std::ptrdiff_t> breaksInTime(const GameList& games) {
  constexpr std::size_t kYearLetters = 4;
  std::vector<std::ptrdiff_t> breaks;
  for (std::ptrdiff_t at = 1; at < std::ssize(games); ++at) {
    const std::string& date = games[at]->date;
    if (date.size() != kYearLetters || date != games[at - 1]->date) breaks.push_back(at);
  }
  return breaks;
}

std::vector<TrendFigure> trendOf(const GameList& games) {
  const std::vector<std::ptrdiff_t> breaks = breaksInTime(games);
  if (games.size() < kLeastGamesForTrend || breaks.empty()) return {};
  const auto steps = std::clamp<std::size_t>(games.size() / kGamesInTrendStep, 2, kMostTrendSteps);
  std::set<std::ptrdiff_t> ends{std::ssize(games)};
  for (std::size_t step = 1; step < steps; ++step) {
    const auto even = static_cast<std::ptrdiff_t>(games.size() * step / steps);
    ends.insert(
        std::ranges::min(breaks, {}, [&](std::ptrdiff_t at) { return std::abs(at - even); }));
  }
  std::vector<TrendFigure> trend;
  std::ptrdiff_t start = 0;
  for (const std::ptrdiff_t end : ends) {
    const GameList run(games.begin() + std::exchange(start, end), games.begin() + end);
    trend.push_back({run.front()->date, run.back()->date, figureOf(run)});
  }
  return trend;
}

// `move` must be of a position that is `position` turned.
Square moveAsSeenIn(Position position, const ReviewedMove& move) {
  const Square least = transformSquare(move.move, canonical(move.before.position).symmetry);
  return transformSquare(least, inverse(canonical(position).symmetry));
}

struct PlayedAt {
  const ReportedGame* game = nullptr;
  int ply = 0;

  [[nodiscard]] const ReviewedMove& move() const { return game->review.moves[ply - 1]; }
};

// It is shown as the game with the worst move had it.
std::optional<RecurringPosition> recurringAt(const std::vector<PlayedAt>& places) {
  const ReviewedMove& worst = std::ranges::max_element(places, {}, [](const PlayedAt& at) {
                                return at.move().loss();
                              })->move();
  if (places.size() < 2 || !isMarked(worst)) return std::nullopt;
  RecurringPosition position{worst.before, worst.bestMove()};
  for (const PlayedAt& at : places) {
    position.attempts.push_back(
        {at.game->id, at.ply, moveAsSeenIn(worst.before.position, at.move()), at.move().loss()});
    position.loss = roundToTenth(position.loss + at.move().loss());
  }
  return position;
}

std::vector<RecurringPosition> recurringPositions(const GameList& games) {
  std::map<Position, std::vector<PlayedAt>> met;
  for (const ReportedGame* game : games) {
    for (int ply = 1; ply <= std::ssize(game->review.moves); ++ply) {
      const ReviewedMove& move = game->review.moves[ply - 1];
      if (move.side() != game->side || move.given) continue;
      met[practiceKey(move.before.position)].push_back({game, ply});
    }
  }
  std::vector<RecurringPosition> positions;
  for (const auto& [key, places] : met) {
    if (auto position = recurringAt(places)) positions.push_back(std::move(*position));
  }
  std::ranges::stable_sort(positions, std::greater(), &RecurringPosition::loss);
  positions.resize(std::min(positions.size(), kMostRecurringPositions));
  return positions;
}

}  // namespace

PlayerReport playerReport(std::vector<ReportedGame> games) {
  PlayerReport report{.games = std::move(games)};
  GameList all;
  for (const ReportedGame& game : report.games) {
    all.push_back(&game);
    if (game.review.result && lastClearWin(game.review, game.side)) ++report.winsHeld;
    if (const std::optional<int> ply = winThrownAway(game.review, game.side)) {
      report.winsThrown.push_back({game.id, *ply, game.review.moves[*ply - 1]});
    }
  }
  report.all = figureOf(all);
  report.black = figureAs(Color::Black, all);
  report.white = figureAs(Color::White, all);
  report.openings = openingFigures(all);
  report.trend = trendOf(all);
  report.positions = recurringPositions(all);
  return report;
}

PlayerReport playerReport(Database& database, const GameFilter& filter) {
  return playerReport(reportedGames(database, filter));
}

}  // namespace kaeshi::impl
