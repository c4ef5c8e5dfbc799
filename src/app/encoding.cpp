#include "app/encoding.hpp"

#include <array>
#include <nlohmann/json.hpp>

#include "practice/retry.hpp"
#include "study/review_json.hpp"

namespace kaeshi::impl {

Json messageJson(const Message& message) {
  if (message.code().empty()) return message.english();
  return {{"code", message.code()}, {"values", messagesJson(message.values())}};
}

Json messagesJson(std::span<const Message> messages) {
  Json list = Json::array();
  for (const Message& message : messages) list.push_back(messageJson(message));
  return list;
}

Json movesJson(std::span<const Square> moves) {
  Json names = Json::array();
  for (const Square move : moves) names.push_back(moveName(move));
  return names;
}

Json squaresJson(Bitboard set) {
  Json names = Json::array();
  for (const Square square : SquaresOf(set)) names.push_back(moveName(square));
  return names;
}

Json reviewJson(const Review& review) {
  Json json = toJson(review);
  for (std::size_t i = 0; i < review.moves.size(); ++i) {
    json["moves"][i]["retry"] = worthRetrying(review.moves[i], RetryPurpose::GoOverGame);
  }
  return json;
}

Json reviewedMoveJson(const ReviewedMove& move) {
  return toJson(Review{.moves = {move}, .graph = {}})["moves"][0];
}

Json searchJson(const Result& result) {
  constexpr std::array kProofNames{"estimate", "selective", "outcome", "exact"};
  Json lines = Json::array();
  for (const Line& line : result.lines) {
    if (line.move == kNoMove) continue;
    lines.push_back({{"move", moveName(line.move)},
                     {"score", roundToTenth(line.score)},
                     {"proof", kProofNames.at(static_cast<std::size_t>(line.proof))},
                     {"depth", line.depth},
                     {"confidence", line.confidence},
                     {"pv", movesJson(line.pv)}});
  }
  return {{"lines", lines},
          {"proof", kProofNames.at(static_cast<std::size_t>(result.proof))},
          {"nodes", result.nodes},
          {"seconds", result.seconds}};
}

}  // namespace kaeshi::impl
