#include <nlohmann/json.hpp>

#include "archive/archive_json.hpp"
#include "game/replay.hpp"
#include "practice/player_report.hpp"
#include "study/result_json.hpp"
#include "study/review_json.hpp"
#include "study/wording.hpp"

namespace kaeshi::impl {
namespace {

using ReportJson = nlohmann::ordered_json;

template <typename Item>
ReportJson reportListJson(const std::vector<Item>& items, ReportJson (*encode)(const Item&)) {
  ReportJson list = ReportJson::array();
  for (const Item& item : items) list.push_back(encode(item));
  return list;
}

ReportJson figureJson(const ReportFigure& figure) {
  ReportJson json = toJson(figure.tally);
  json.update({{"loss", toJson(figure.lossPerGame)}, {"numbers", figure.games}});
  return json;
}

ReportJson openingJson(const OpeningFigure& opening) {
  ReportJson json = figureJson(opening.figure);
  json.update({{"side", colorName(opening.side)},
               {"name", opening.name == nullptr ? ReportJson() : toJson(*opening.name)},
               {"dealt", opening.dealt}});
  return json;
}

ReportJson trendJson(const TrendFigure& step) {
  ReportJson json = figureJson(step.figure);
  json.update({{"from", step.from}, {"to", step.to}});
  return json;
}

ReportJson thrownWinJson(const ThrownWin& win) {
  return {{"number", win.game},
          {"ply", win.ply},
          {"move", moveName(win.move.move)},
          {"phase", phaseName(win.move.phase())},
          {"best_score", discsJson(win.move.bestScore)},
          {"loss", discsJson(win.move.loss())},
          {"exact", win.move.exact}};
}

ReportJson attemptJson(const RecurringPosition::Attempt& attempt) {
  return {{"number", attempt.game},
          {"ply", attempt.ply},
          {"move", moveName(attempt.move)},
          {"loss", discsJson(attempt.loss)}};
}

ReportJson recurringJson(const RecurringPosition& position) {
  return {{"board", toString(position.board)},
          {"best_move", moveName(position.bestMove)},
          {"loss", discsJson(position.loss)},
          {"visits", reportListJson(position.attempts, attemptJson)}};
}

ReportJson reportedGameJson(const ReportedGame& game) {
  ReportJson outcome;
  if (const std::optional<GameResult>& result = game.review.result) {
    outcome = "draw";
    if (result->winner) outcome = result->winner == game.side ? "win" : "loss";
  }
  return {{"number", game.id},
          {"side", colorName(game.side)},
          {"player", game.player(game.side).name},
          {"opponent", game.player(other(game.side)).name},
          {"date", game.date},
          {"result", outcome},
          {"loss", toJson(game.loss())}};
}

}  // namespace

nlohmann::ordered_json toJson(const PlayerReport& report) {
  return {
      {"all", figureJson(report.all)},
      {"black", figureJson(report.black)},
      {"white", figureJson(report.white)},
      {"openings", reportListJson(report.openings, openingJson)},
      {"trend", reportListJson(report.trend, trendJson)},
      {"wins",
       {{"held", report.winsHeld}, {"thrown", reportListJson(report.winsThrown, thrownWinJson)}}},
      {"positions", reportListJson(report.positions, recurringJson)},
      {"games", reportListJson(report.games, reportedGameJson)}};
}

}  // namespace kaeshi::impl
