#include "study/review_json.hpp"

#include <nlohmann/json.hpp>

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

Json lossJson(const LossByPhase& loss) {
  return {{"opening", discsJson(loss.opening)},
          {"midgame", discsJson(loss.midgame)},
          {"endgame", discsJson(loss.endgame)},
          {"total", discsJson(loss.total())}};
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
  }
  return list;
}

Json toJson(const Review& review) {
  Json moves = Json::array();
  for (const ReviewedMove& move : review.moves) moves.push_back(moveJson(move, moves.size() + 1));
  const std::optional<int> decisive = review.decisivePly();
  return {{"moves", moves},
          {"decisive_ply", decisive ? Json(*decisive) : Json()},
          {"graph", toJson(review.graph)},
          {"loss",
           {{"black", lossJson(review.lossOf(Color::Black))},
            {"white", lossJson(review.lossOf(Color::White))}}},
          {"seconds", roundTo(review.seconds, 3)},
          {"engine", review.engineVersion}};
}

}  // namespace kaeshi::impl
