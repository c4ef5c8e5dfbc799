#include "book/entry.hpp"

#include "book/codes.hpp"
#include "core/board.hpp"

namespace kaeshi::impl {

std::optional<Message> faultOfEntry(const BookEntry& entry) {
  const auto fault = [&](const Code& code, const auto&... values) {
    return Message(code, describeBookPosition(entry.position), values...);
  };
  if ((entry.position.player & entry.position.opponent) != 0) return fault(codes::kBookTwoDiscs);
  if (entry.leaf > kNoMove) return fault(codes::kBookMoveOffBoard);
  if (entry.leaf != kNoMove && !isLegal(entry.position, entry.leaf)) {
    return fault(codes::kBookIllegalMove, moveName(entry.leaf));
  }
  constexpr int kLargest = kMaxDiscScore * kCentidiscsPerDisc;
  if (std::abs(entry.score) > kLargest || std::abs(entry.leafScore) > kLargest) {
    return fault(codes::kBookScoreRange);
  }
  if (canonical(entry.position).position != entry.position) return fault(codes::kBookOrientation);
  return std::nullopt;
}

Message describeBookPosition(Position position) {
  if (canonical(position).position == canonical(Position::start()).position) {
    return Message(codes::kBookStart);
  }
  return Message(codes::kBookPosition, toString(Board{position, Color::Black}));
}

}  // namespace kaeshi::impl
