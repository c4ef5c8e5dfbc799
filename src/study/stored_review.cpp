#include "study/stored_review.hpp"

#include <cmath>
#include <nlohmann/json.hpp>

#include "base/error.hpp"
#include "base/text.hpp"
#include "game/replay.hpp"
#include "study/codes.hpp"
#include "study/result_json.hpp"
#include "study/review_json.hpp"

namespace kaeshi::impl {
namespace {

// A review with no "format" is in the presentation form, which has the same facts by the same keys.
constexpr int kStoredReviewFormat = 1;

void requireOfThisGame(bool holds) {
  if (!holds) throw Error(codes::kReviewOfOtherGame);
}

double reviewedDiscs(const nlohmann::json& value) {
  const auto discs = value.get<double>();
  requireOfThisGame(std::abs(discs) <= kMaxDiscScore);
  return discs;
}

Square legalMoveNamed(const nlohmann::json& name, Position position) {
  const Square move = parseMove(name.get<std::string>()).value_or(kNoMove);
  requireOfThisGame(isLegal(position, move));
  return move;
}

std::vector<Square> legalLineNamed(const nlohmann::json& names, Position position) {
  std::vector<Square> line;
  for (const nlohmann::json& name : names) {
    line.push_back(legalMoveNamed(name, position));
    position = play(position, line.back());
  }
  return line;
}

// The best line of the next move is this one's refutation, so only the last move's is stored.
void deriveRefutations(Review& review) {
  for (std::size_t next = 1; next < review.moves.size(); ++next) {
    ReviewedMove& move = review.moves[next - 1];
    move.refutation = review.moves[next].bestLine;
    if (review.moves[next].side() == move.side()) {
      move.refutation.insert(move.refutation.begin(), kPass);
    }
  }
}

ReviewedMove reviewedMoveOf(const Board& before, const nlohmann::json& json) {
  ReviewedMove move{.before = before,
                    .move = legalMoveNamed(json.at("move"), before.position),
                    .score = reviewedDiscs(json.at("score")),
                    .bestScore = reviewedDiscs(json.at("best_score")),
                    .exact = json.at("exact").get<bool>(),
                    .fromBook = json.value("book", false)};
  move.bestLine = legalLineNamed(json.at("best_line"), before.position);
  requireOfThisGame(move.move != kPass && !move.bestLine.empty() && move.score <= move.bestScore);
  if (json.contains("refutation")) {
    move.refutation = legalLineNamed(json.at("refutation"), play(before.position, move.move));
  }
  if (json.contains("find_chance")) {
    const auto chance = json.at("find_chance").get<double>();
    requireOfThisGame(chance >= 0 && chance <= 1);
    move.findChance = chance;
  }
  if (!json.contains("scores")) {
    if (move.bestMove() != move.move) move.scores = {{move.bestMove(), move.bestScore, move.exact}};
    move.scores.push_back({move.move, move.score, move.exact});
    return move;
  }
  requireOfThisGame(std::ssize(json.at("scores")) <= count(legalMoves(before.position)));
  for (const nlohmann::json& each : json.at("scores")) {
    move.scores.push_back({legalMoveNamed(each.at("move"), before.position),
                           reviewedDiscs(each.at("score")), each.at("exact").get<bool>()});
  }
  return move;
}

Review reviewOf(const Game& game, const nlohmann::json& json) {
  if (json.value("format", 0.0) > kStoredReviewFormat) throw Error(codes::kReviewTooNew);
  Review review;
  for (const NodeId id : game.mainLine()) {
    const GameNode& node = game.node(id);
    if (node.move == kPass) continue;
    review.moves.push_back(
        reviewedMoveOf(game.node(node.parent).board, json.at("moves").at(review.moves.size())));
    requireOfThisGame(review.moves.back().move == node.move);
  }
  for (const nlohmann::json& point : json.at("graph")) {
    review.graph.push_back({reviewedDiscs(point.at("score")), point.at("exact").get<bool>()});
    if (!point.contains("error")) continue;
    const double error = reviewedDiscs(point.at("error"));
    requireOfThisGame(error >= 0);
    review.graph.back().error = error;
  }
  requireOfThisGame(json.at("moves").size() == review.moves.size() &&
                    review.graph.size() == review.moves.size() + 1);
  deriveRefutations(review);
  review.takeFactsOf(game);
  review.seconds = json.at("seconds").get<double>();
  review.engineVersion = json.value("engine", "");
  return review;
}

template <typename Read>
auto orUnreadable(const Read& read) {
  try {
    return read();
  } catch (const nlohmann::json::exception&) {
    throw Error(codes::kReviewUnreadable);
  }
}

nlohmann::ordered_json storedMoveJson(const ReviewedMove& move, bool withRefutation) {
  nlohmann::ordered_json json{{"move", moveName(move.move)},
                              {"score", discsJson(move.score)},
                              {"best_score", discsJson(move.bestScore)},
                              {"best_line", moveNamesJson(move.bestLine)},
                              {"exact", move.exact},
                              {"book", move.fromBook},
                              {"scores", toJson(move.scores)}};
  if (move.findChance) json["find_chance"] = *move.findChance;
  if (withRefutation && isMarked(move) && !move.refutation.empty()) {
    json["refutation"] = moveNamesJson(move.refutation);
  }
  return json;
}

}  // namespace

std::string storedReview(const Review& review) {
  nlohmann::ordered_json json{{"format", kStoredReviewFormat},
                              {"engine", review.engineVersion},
                              {"seconds", roundTo(review.seconds, 3)},
                              {"graph", toJson(review.graph)},
                              {"moves", nlohmann::ordered_json::array()}};
  for (const ReviewedMove& move : review.moves) {
    json["moves"].push_back(storedMoveJson(move, &move == &review.moves.back()));
  }
  return json.dump();
}

std::string storedMove(const ReviewedMove& move) { return storedMoveJson(move, true).dump(); }

Review readReview(const Game& game, std::string_view text) {
  return orUnreadable([&] { return reviewOf(game, nlohmann::json::parse(text)); });
}

Review reviewFromJson(const Game& game, const nlohmann::json& json) {
  return orUnreadable([&] { return reviewOf(game, json); });
}

ReviewedMove readReviewedMove(const Board& before, std::string_view text) {
  return orUnreadable([&] { return reviewedMoveOf(before, nlohmann::json::parse(text)); });
}

ReviewedMove reviewedMoveFromJson(const Board& before, const nlohmann::json& json) {
  return orUnreadable([&] { return reviewedMoveOf(before, json); });
}

}  // namespace kaeshi::impl
