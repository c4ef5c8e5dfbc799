#include "study/result_json.hpp"

#include <cmath>
#include <nlohmann/json.hpp>

#include "search/summary.hpp"
#include "study/wording.hpp"

namespace kaeshi::impl {
namespace {

using nlohmann::ordered_json;

ordered_json lineJson(const Line& line, const JsonStyle& style) {
  ordered_json json{
      {"move", line.move == kNoMove ? ordered_json() : ordered_json(moveName(line.move))},
      {"score", discsJson(line.score, style.scoreDecimals)},
      {"exact", line.exact()},
      {"proof", proofName(line.proof)}};
  if (style.alwaysConfidence || line.proof == Proof::Selective)
    json["confidence"] = line.confidence;
  if (line.proof >= Proof::Outcome) json["outcome"] = outcomeName(line.score);
  if (style.withDepth) json["depth"] = line.depth;
  json["pv"] = moveNamesJson(line.pv);
  return json;
}

}  // namespace

ordered_json toJson(const Result& result, const JsonStyle& style) {
  constexpr int kSecondsDecimals = 6;
  ordered_json json = lineJson(summaryOf(result), style);
  json["bounds"] = {{"lower", result.bounds.lower}, {"upper", result.bounds.upper}};
  json["nodes"] = result.nodes;
  json["seconds"] = roundTo(result.seconds, kSecondsDecimals);
  if (style.linesKey == nullptr) return json;
  ordered_json& lines = json[style.linesKey] = ordered_json::array();
  for (const Line& line : result.lines) {
    if (line.move != kNoMove) lines.push_back(lineJson(line, style));
  }
  return json;
}

ordered_json toJson(const std::optional<BookAnswer>& answer, const JsonStyle& style) {
  ordered_json json{{"score", nullptr}, {"moves", ordered_json::array()}};
  json.update(toJson(answer ? answer->trust : std::nullopt));
  if (!answer) return json;
  json["score"] = discsJson(answer->score, style.scoreDecimals);
  for (const BookMove& move : answer->moves) {
    json["moves"].push_back({{"move", moveName(move.move)},
                             {"score", discsJson(move.score, style.scoreDecimals)},
                             {"linked", move.linked}});
    json["moves"].back().update(toJson(move.trust));
  }
  return json;
}

ordered_json toJson(const std::optional<BookTrust>& trust) {
  if (!trust) return {{"error", nullptr}, {"lines", nullptr}};
  return {{"error", discsJson(trust->error, 1)}, {"lines", trust->lines}};
}

ordered_json discsJson(double discs, int decimals) {
  const double rounded = roundTo(discs, decimals);
  if (rounded == std::round(rounded)) return static_cast<int>(rounded);
  return rounded;
}

ordered_json moveNamesJson(std::span<const Square> moves) {
  ordered_json names = ordered_json::array();
  for (const Square move : moves) names.push_back(moveName(move));
  return names;
}

}  // namespace kaeshi::impl
