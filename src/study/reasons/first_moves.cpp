// Reasons about the favoured side's first move: the better move itself, or the reply to the played.

#include "study/reasons/codes.hpp"
#include "study/reasons/finders.hpp"

namespace kaeshi::impl::reasoning {
namespace {

constexpr int kLeastOpened = 2;

Bitboard openedBy(Position position, Square move) {
  return legalMoves(play(position, move)) & ~legalMoves(position.passed());
}

bool isFree(Position position, Square move) {
  return contains(safeMoves(position), move) && openedBy(position, move) == 0;
}

Bitboard frontierTurnedBy(Position position, Square move) {
  return frontierDiscs(flips(position, move), play(position, move));
}

bool isQuiet(Position position, Square move) {
  return contains(safeMoves(position), move) && frontierTurnedBy(position, move) == 0;
}

// A corner is taken for its own sake.
bool isWaitingGame(const Story& story) {
  return story.shown[0].position.emptyCount() >= kShapeLeastEmpties &&
         !contains(kCorners, story.shown[story.reach(story.blames() ? 2 : 1)].move);
}

bool hasReply(const Story& story) { return story.shown.size() > 2 && story.shown[2].byFavoured; }

}  // namespace

Found findTempo(const Story& story) {
  if (!isWaitingGame(story)) return std::nullopt;
  const Color rival = other(story.favoured);
  if (!story.blames()) {
    const Position start = story.shown[0].position;
    const Bitboard opened = openedBy(start, story.other[1].move);
    if (!isFree(start, story.shown[1].move) || count(opened) < kLeastOpened) return std::nullopt;
    return Reason{ReasonKind::Tempo, story.sentence(codes::kFreeMove, rival, squaresText(opened)),
                  opened, true, 1};
  }
  if (!hasReply(story) || !isFree(story.shown[1].position, story.shown[2].move)) {
    return std::nullopt;
  }
  const Position there = story.other[1].position;
  for (const Square move : SquaresOf(legalMoves(there))) {
    if (isFree(there, move)) return std::nullopt;
  }
  const Square reply = story.shown[2].move;
  return story.reason(
      ReasonKind::Tempo,
      story.sentence(codes::kGivesFreeMove, story.favoured, moveName(reply), colorMessage(rival)),
      bit(reply), 1);
}

Found findQuietMove(const Story& story) {
  if (!isWaitingGame(story)) return std::nullopt;
  if (!story.blames()) {
    const Position start = story.shown[0].position;
    const Bitboard turned = frontierTurnedBy(start, story.other[1].move);
    if (!isQuiet(start, story.shown[1].move) || turned == 0) return std::nullopt;
    return Reason{ReasonKind::QuietMove,
                  story.sentence(codes::kQuietMove, other(story.favoured), squaresText(turned)),
                  turned, true, 1};
  }
  if (!hasReply(story)) return std::nullopt;
  const Square reply = story.shown[2].move;
  if (reply == story.other[1].move || !isQuiet(story.shown[1].position, reply) ||
      isQuiet(story.other[1].position, reply)) {
    return std::nullopt;
  }
  return story.reason(ReasonKind::QuietMove,
                      story.sentence(codes::kGivesQuietMove, story.favoured, moveName(reply)),
                      bit(reply), 1);
}

Found findContestedSquare(const Story& story) {
  const Square wanted = story.other[1].move;
  if (!story.blames() || !hasReply(story) || story.shown[2].move != wanted) return std::nullopt;
  // Where the two squares are only shared out the other way, neither is the one to have.
  if (story.reach(2) < 2 || story.other[2].move == story.shown[1].move) return std::nullopt;
  return story.reason(ReasonKind::Access, story.sentence(codes::kLeavesSquare, story.favoured),
                      bit(wanted), 2);
}

}  // namespace kaeshi::impl::reasoning
