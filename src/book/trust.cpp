#include "book/trust.hpp"

#include <algorithm>

namespace kaeshi::impl {
namespace {

// Results are two discs apart, so a move that loses less than this probably loses nothing.
constexpr int kHarmlessCentidiscs = 99;

// A move that seems worse may yet be the best, so its error counts too, but less the worse it is.
double errorPassedOn(double error, double loss) {
  return error == 0 ? 0 : error * std::pow(error / (error + loss), 2);
}

}  // namespace

void backUpTrust(BookEntry& entry, std::span<const BookMove> moves) {
  const bool coversAll = moves.empty() ? isGameOver(entry.position)
                                       : !std::ranges::all_of(moves, &BookMove::linked) ||
                                             std::ssize(moves) >= count(legalMoves(entry.position));
  double error = coversAll ? 0 : leafErrorOf(entry);
  int toKnow = kMostBookLines;
  int toFace = 0;
  std::vector<Position> faced;
  for (const BookMove& move : moves) {
    const BookTrust trust = move.trust.value_or(BookTrust{});
    const int loss = entry.score - toCentidiscs(move.score);
    error = std::max(error, errorPassedOn(trust.error, toDiscs(loss)));
    if (loss == 0) toKnow = std::min(toKnow, trust.lines);
    if (loss > kHarmlessCentidiscs) continue;
    const Position next = bookKeyAfter(entry.position, move.move);
    if (std::ranges::find(faced, next) != faced.end()) continue;
    faced.push_back(next);
    toFace += trust.linesOfOpponent;
  }
  entry.linesToKnow = static_cast<std::uint16_t>(moves.empty() ? 1 : toKnow);
  entry.linesToFace = static_cast<std::uint16_t>(std::clamp(toFace, 1, kMostBookLines));
  entry.errorTenths = toErrorTenths(error);
}

}  // namespace kaeshi::impl
