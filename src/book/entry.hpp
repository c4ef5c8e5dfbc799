#pragma once

// What a book keeps about one position, and the moves that follow from it.

#include <cmath>
#include <optional>
#include <vector>

#include "base/message.hpp"
#include "core/symmetry.hpp"

namespace kaeshi::impl {

// Hundredths of a disc, for the side to move.
using Centidiscs = std::int16_t;
constexpr int kCentidiscsPerDisc = 100;

inline Centidiscs toCentidiscs(double discs) {
  return static_cast<Centidiscs>(std::lround(discs * kCentidiscsPerDisc));
}
constexpr double toDiscs(int centidiscs) { return centidiscs / double{kCentidiscsPerDisc}; }

// A count of lines stops here.
constexpr int kMostBookLines = UINT16_MAX;

// A line ends where the book does. To know a position is to know one best move at each of one's own
// turns, and an answer to each move of the opponent's that loses less than a disc.
struct BookTrust {
  // By how many discs the score is likely to be off. It is 0 only if every line ends in a solve.
  double error = 0;
  // What the side to move has to know, and what the opponent has to.
  int lines = 1;
  int linesOfOpponent = 1;
};

// Links are not stored: every move to a position of the book is one, so no transposition is missed.
// The leaf is the best of the other moves.
struct BookEntry {
  Position position;     // canonical
  Centidiscs score = 0;  // the best of the links and the leaf
  Centidiscs leafScore = 0;
  std::uint8_t leaf = kNoMove;
  std::uint8_t depth = 0;  // of the search that found the leaf
  // These are backed up with the score. They are 0 in a book of version 1.
  std::uint16_t linesToKnow = 0;
  std::uint16_t linesToFace = 0;
  std::uint8_t errorTenths = 0;

  [[nodiscard]] bool leafIsSolved() const { return depth >= position.emptyCount(); }
  [[nodiscard]] std::optional<BookTrust> trust() const {
    if (linesToKnow == 0) return std::nullopt;
    return BookTrust{errorTenths / 10.0, linesToKnow, linesToFace};
  }
  bool operator==(const BookEntry&) const = default;
};

struct BookMove {
  Square move = kNoMove;  // may be kPass
  double score = 0;       // in discs for the mover
  bool linked = false;    // the book holds the position that it leads to
  // Its lines are those after this move, and its sides are as they were before it.
  std::optional<BookTrust> trust{};
};

// Rounds up, so that no estimate gets an error of 0.
std::uint8_t toErrorTenths(double discs);
// By how many discs the search that found the leaf is likely to be off.
double leafErrorOf(const BookEntry& entry);

// The depth to keep for another program's search at `level`. It is never a solve: a high level may
// leave out unlikely lines, a file may lack the best move's link, and one level may stand for all.
std::uint8_t depthOfLevel(Position position, int level);

// Passes are not counted.
inline int pliesFromStart(Position position) {
  return Position::start().emptyCount() - position.emptyCount();
}

inline Position bookKeyAfter(Position position, Square move) {
  return canonical(play(position, move)).position;
}

// Calls visit(move) for each legal move, kPass included.
template <typename Visit>
void forEachMove(Position position, Visit visit) {
  const Bitboard moves = legalMoves(position);
  for (const Square move : SquaresOf(moves)) visit(move);
  if (moves == 0 && mustPass(position)) visit(kPass);
}

// The entry's links, and its leaf with its mirror images, in the entry's orientation. `store` has
// find(key), which gives an optional entry or a pointer to one.
template <typename Store>
std::vector<BookMove> movesOfEntry(const BookEntry& entry, const Store& store) {
  std::optional<Position> afterLeaf;
  if (entry.leaf != kNoMove) afterLeaf = bookKeyAfter(entry.position, entry.leaf);
  std::vector<BookMove> moves;
  forEachMove(entry.position, [&](Square move) {
    const Position key = bookKeyAfter(entry.position, move);
    if (const auto child = store.find(key)) {
      std::optional<BookTrust> trust = child->trust();
      if (trust) std::swap(trust->lines, trust->linesOfOpponent);
      moves.push_back({move, toDiscs(-child->score), true, trust});
    } else if (key == afterLeaf) {
      moves.push_back({move, toDiscs(entry.leafScore), false, BookTrust{leafErrorOf(entry)}});
    }
  });
  return moves;
}

inline BookEntry withLeaf(BookEntry entry, const BookMove& move) {
  entry.leaf = static_cast<std::uint8_t>(move.move);
  entry.leafScore = toCentidiscs(move.score);
  return entry;
}

// Why the entry cannot be right, judged by itself; nothing if it can.
std::optional<Message> faultOfEntry(const BookEntry& entry);
// For messages. A book has no colours, so the mover is shown as Black.
Message describeBookPosition(Position position);

}  // namespace kaeshi::impl
