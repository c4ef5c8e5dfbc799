#include "study/review_json.hpp"

#include <nlohmann/json.hpp>

#include "game/replay.hpp"
#include "study/decision.hpp"
#include "study/result_json.hpp"

namespace kaeshi::impl {
namespace {

using Json = nlohmann::ordered_json;

Json moveJson(const ReviewedMove& move, std::size_t ply) {
  return {{"ply", ply},
          {"side", move.side() == Color::Black ? "black" : "white"},
          {"move", moveName(move.move)},
          {"score", discsJson(move.score)},
          {"best_move", moveName(move.bestMove())},
          {"best_score", discsJson(move.bestScore)},
          {"loss", discsJson(move.loss())},
          {"exact", move.exact},
          {"book", move.fromBook},
          {"given", move.given},
          {"best_line", moveNamesJson(move.bestLine)},
          {"verdict", verdictName(move.verdict())},
          {"scores", toJson(move.scores)}};
}

Json decisionJson(const Review& review) {
  const Decision decision = decisionOf(review);
  const auto plyJson = [](std::optional<int> ply) { return ply ? Json(*ply) : Json(); };
  const auto standingJson = [](std::optional<Standing> standing) {
    return standing ? Json(standingName(*standing)) : Json();
  };
  return {{"kind", decisionName(decision.kind)},
          {"ply", plyJson(decision.ply)},
          {"side", decision.side ? Json(colorName(*decision.side)) : Json()},
          {"before", standingJson(decision.before)},
          {"after", standingJson(decision.after)},
          {"first_ply", plyJson(decision.firstPly)},
          {"last_ply", plyJson(decision.lastPly)},
          {"unfinished", !review.result}};
}

}  // namespace

Json toJson(std::span<const MoveScore> scores) {
  Json list = Json::array();
  for (const MoveScore& each : scores) {
    list.push_back(
        {{"move", moveName(each.move)}, {"score", discsJson(each.score)}, {"exact", each.exact}});
  }
  return list;
}

Json toJson(std::span<const GraphPoint> graph) {
  Json list = Json::array();
  for (const GraphPoint& point : graph) {
    list.push_back({{"score", discsJson(point.score)}, {"exact", point.exact}});
    if (point.error) list.back()["error"] = discsJson(*point.error);
  }
  return list;
}

Json toJson(const LossByPhase& loss) {
  return {{"opening", discsJson(loss.opening)},
          {"midgame", discsJson(loss.midgame)},
          {"endgame", discsJson(loss.endgame)},
          {"total", discsJson(loss.total())}};
}

Json toJson(const Review& review) {
  Json moves = Json::array();
  for (const ReviewedMove& move : review.moves) moves.push_back(moveJson(move, moves.size() + 1));
  const Json decision = decisionJson(review);
  return {{"moves", moves},
          {"decisive_ply", decision.at("ply")},
          {"decision", decision},
          {"dealt", {{"moves", review.dealt.count}, {"guessed", review.dealt.guessed}}},
          {"graph", toJson(review.graph)},
          {"loss",
           {{"black", toJson(review.lossOf(Color::Black))},
            {"white", toJson(review.lossOf(Color::White))}}},
          {"seconds", roundTo(review.seconds, 3)},
          {"engine", review.engineVersion}};
}

}  // namespace kaeshi::impl
