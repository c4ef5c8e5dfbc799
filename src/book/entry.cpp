#include "book/entry.hpp"

#include <algorithm>

#include "book/codes.hpp"
#include "core/board.hpp"
#include "search/search_error.hpp"

namespace kaeshi::impl {

std::uint8_t toErrorTenths(double discs) {
  // A whole number of tenths is not exact in binary, and must not be rounded up.
  constexpr double kSlack = 1 - 1e-9;
  return static_cast<std::uint8_t>(std::min<double>(std::ceil(discs * 10 * kSlack), UINT8_MAX));
}

double leafErrorOf(const BookEntry& entry) {
  if (entry.leafIsSolved()) return 0;
  // The evaluation errs more where one side is far ahead.
  const double staticError = 2.5 + std::abs(toDiscs(entry.leafScore)) / 8;
  return toErrorTenths(errorOfSearch(staticError, entry.depth)) / 10.0;
}

std::uint8_t depthOfLevel(Position position, int level) {
  const int deepest = std::max(0, position.emptyCount() - 1);
  return static_cast<std::uint8_t>(std::clamp(level, 0, deepest));
}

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
