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

// Links are not stored: every move to a position of the book is one, so no transposition is missed.
// The leaf is the best of the other moves.
struct BookEntry {
  Position position;     // canonical
  Centidiscs score = 0;  // the best of the links and the leaf
  Centidiscs leafScore = 0;
  std::uint8_t leaf = kNoMove;
  std::uint8_t depth = 0;  // of the search that found the leaf

  bool operator==(const BookEntry&) const = default;
};

struct BookMove {
  Square move = kNoMove;  // may be kPass
  double score = 0;       // in discs for the mover
  bool linked = false;    // the book holds the position that it leads to
};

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
      moves.push_back({move, toDiscs(-child->score), true});
    } else if (key == afterLeaf) {
      moves.push_back({move, toDiscs(entry.leafScore), false});
    }
  });
  return moves;
}

// Why the entry cannot be right, judged by itself; nothing if it can.
std::optional<Message> faultOfEntry(const BookEntry& entry);
// For messages. A book has no colours, so the mover is shown as Black.
Message describeBookPosition(Position position);

}  // namespace kaeshi::impl
