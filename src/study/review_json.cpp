#include "study/review_json.hpp"

#include <nlohmann/json.hpp>

#include "game/replay.hpp"
#include "study/decision.hpp"
#include "study/lessons.hpp"
#include "study/result_json.hpp"

namespace kaeshi::impl {
namespace {

using Json = nlohmann::ordered_json;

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

Json toJson(const Reason& reason, MessageEncoder encode) {
  Json squares = Json::array();
  for (const Square square : SquaresOf(reason.squares)) squares.push_back(moveName(square));
  Json json{{"kind", reasonName(reason.kind)},
            {"text", reason.sentence.english()},
            {"squares", squares},
            {"line", reason.inPlayedLine ? "played" : "better"},
            {"after", reason.after}};
  if (encode != nullptr) json["message"] = encode(reason.sentence);
  return json;
}

Json toJson(const ReviewedMove& move, int ply, MessageEncoder encode) {
  Json json{{"ply", ply},
            {"side", colorName(move.side())},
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
  if (move.findChance) json["find_chance"] = *move.findChance;
  if (!isMarked(move)) return json;
  json["refutation"] = moveNamesJson(move.refutation);
  json["reasons"] = Json::array();
  for (const Reason& reason : reasonsFor(move)) json["reasons"].push_back(toJson(reason, encode));
  return json;
}

Json toJson(const Review& review, MessageEncoder encode) {
  Json moves = Json::array();
  for (const ReviewedMove& move : review.moves) {
    moves.push_back(toJson(move, static_cast<int>(moves.size()) + 1, encode));
  }
  const Json decision = decisionJson(review);
  return {
      {"moves", moves},
      {"decisive_ply", decision.at("ply")},
      {"decision", decision},
      {"dealt", {{"moves", review.dealt.count}, {"guessed", review.dealt.guessed}}},
      {"lessons",
       {{"black", lessonsOf(review, Color::Black)}, {"white", lessonsOf(review, Color::White)}}},
      {"graph", toJson(review.graph)},
      {"loss",
       {{"black", toJson(review.lossOf(Color::Black))},
        {"white", toJson(review.lossOf(Color::White))}}},
      {"seconds", roundTo(review.seconds, 3)},
      {"engine", review.engineVersion}};
}

}  // namespace kaeshi::impl
