#include "book/entry.hpp"

#include "core/board.hpp"

namespace kaeshi::impl {

std::optional<std::string> faultOfEntry(const BookEntry& entry) {
  const auto fault = [&](const std::string& cause) {
    return describeBookPosition(entry.position) + " " + cause;
  };
  if ((entry.position.player & entry.position.opponent) != 0) {
    return fault("has two discs on one square");
  }
  if (entry.leaf > kNoMove) return fault("lists a move that is off the board");
  if (entry.leaf != kNoMove && !isLegal(entry.position, entry.leaf)) {
    return fault("lists " + moveName(entry.leaf) + ", which is not legal there");
  }
  constexpr int kLargest = kMaxDiscScore * kCentidiscsPerDisc;
  if (std::abs(entry.score) > kLargest || std::abs(entry.leafScore) > kLargest) {
    return fault("has a score beyond 64 discs");
  }
  if (canonical(entry.position).position != entry.position) {
    return fault("is not stored in its least orientation");
  }
  return std::nullopt;
}

std::string describeBookPosition(Position position) {
  if (canonical(position).position == canonical(Position::start()).position) {
    return "the start position";
  }
  return "position " + toString(Board{position, Color::Black});
}

}  // namespace kaeshi::impl
