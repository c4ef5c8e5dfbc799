#include "app/encoding.hpp"

#include <nlohmann/json.hpp>

#include "study/lessons.hpp"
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

Json squaresJson(Bitboard set) {
  Json names = Json::array();
  for (const Square square : SquaresOf(set)) names.push_back(moveName(square));
  return names;
}

Json reviewJson(const Review& review) {
  Json json = toJson(review, messageJson);
  for (std::size_t i = 0; i < review.moves.size(); ++i) {
    json["moves"][i]["retry"] = worthRetrying(review.moves[i]);
  }
  return json;
}

Json reviewedMoveJson(const ReviewedMove& move) { return toJson(move, 1, messageJson); }

}  // namespace kaeshi::impl
