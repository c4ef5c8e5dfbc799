#pragma once

#include <algorithm>
#include <span>

#include "eval/network.hpp"
#include "search/draft.hpp"

namespace kaeshi::impl {

// A position in the upper part of the tree, where the network is used. A move makes a new node, so
// nothing is ever undone.
struct Node {
  NetworkStates states;  // the network's patterns, as the mover sees them
  Position position;
  Bitboard moves;  // the legal ones
};

// A move waiting to be searched. Lists of them are left uninitialised, for speed.
struct Candidate {
  static constexpr int kUnsearched = INT16_MIN;

  Bitboard flipped;
  Bitboard replies;    // the opponent's legal moves afterwards
  int rank;            // higher is tried sooner
  std::int16_t score;  // in Scaled units, as the last MoveLoop left it; or kUnsearched
  std::uint8_t square;
  std::uint8_t reduction;  // plies to leave off its first search
};

// For code outside the hot paths; Searcher has its own, inlined.
inline Candidate candidateFor(Position position, Square square) {
  const Bitboard flipped = flips(position, square);
  const Bitboard replies = legalMoves(position.played(square, flipped));
  return {flipped, replies, 0, Candidate::kUnsearched, static_cast<std::uint8_t>(square), 0};
}

// A board set up freely can have more moves than the 33 that play can reach.
using CandidateList = std::array<Candidate, kSquares>;

// The loop at the heart of a null-window search: try these moves in order, until one scores above
// alpha. It is a struct so that threads can share it; Worker::runMoveLoop runs it.
struct MoveLoop {
  const Node* node;
  std::span<Candidate> moves;
  Draft draft;
  Scaled alpha;
};

// What a MoveLoop found. A score above alpha is a lower bound that `move` reaches: the node "fails
// high". Any other is an upper bound on all the loop's moves: the node "fails low".
struct BestMove {
  Scaled score = -kBeyondScores;
  Square move = kNoMove;
};

// After a MoveLoop that `challenger` won: drops the moves that were shown to be at most alpha, and
// puts the challenger first among the rest.
inline std::span<Candidate> stillInQuestion(std::span<Candidate> moves, Square challenger,
                                            Scaled alpha) {
  std::size_t kept = 0;
  for (const Candidate move : moves) {
    if (move.score != Candidate::kUnsearched && move.score <= alpha.units) continue;
    moves[kept++] = move;
    if (move.square == challenger) std::rotate(moves.data(), &moves[kept - 1], moves.data() + kept);
  }
  return moves.first(kept);
}

}  // namespace kaeshi::impl
