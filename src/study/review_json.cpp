#include "study/review_json.hpp"

#include <cmath>
#include <nlohmann/json.hpp>

namespace kaeshi::impl {
namespace {

using Json = nlohmann::ordered_json;

// A whole number is written as one: 4, not 4.0.
Json discsJson(double discs) {
  return discs == std::round(discs) ? Json(static_cast<int>(discs)) : Json(discs);
}

Json moveJson(const ReviewedMove& move, std::size_t ply) {
  Json line = Json::array();
  for (const Square square : move.bestLine) line.push_back(moveName(square));
  return {{"ply", ply},
          {"side", move.side() == Color::Black ? "black" : "white"},
          {"move", moveName(move.move)},
          {"score", discsJson(move.score)},
          {"best_move", moveName(move.bestMove())},
          {"best_score", discsJson(move.bestScore)},
          {"loss", discsJson(move.loss())},
          {"exact", move.exact},
          {"book", move.fromBook},
          {"best_line", line},
          {"verdict", verdictName(move.verdict())}};
}

Json lossJson(const LossByPhase& loss) {
  return {{"opening", discsJson(loss.opening)},
          {"midgame", discsJson(loss.midgame)},
          {"endgame", discsJson(loss.endgame)},
          {"total", discsJson(loss.total())}};
}

}  // namespace

Json toJson(const Review& review) {
  Json moves = Json::array();
  for (const ReviewedMove& move : review.moves) moves.push_back(moveJson(move, moves.size() + 1));
  Json graph = Json::array();
  for (const GraphPoint& point : review.graph) {
    graph.push_back({{"score", discsJson(point.score)}, {"exact", point.exact}});
  }
  const std::optional<int> decisive = review.decisivePly();
  return {{"moves", moves},
          {"decisive_ply", decisive ? Json(*decisive) : Json()},
          {"graph", graph},
          {"loss",
           {{"black", lossJson(review.lossOf(Color::Black))},
            {"white", lossJson(review.lossOf(Color::White))}}},
          {"seconds", std::round(review.seconds * 1000) / 1000}};
}

}  // namespace kaeshi::impl
