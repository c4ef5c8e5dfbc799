#pragma once

#include <span>

#include "eval/network.hpp"
#include "search/draft.hpp"

namespace kaeshi::impl {

// A position in the upper part of the tree. Undoing a move is dropping its node.
struct Node {
  NetworkStates states;
  Position position;
  Bitboard moves;
};

// A move waiting to be searched. Lists of them are left uninitialised, for speed.
struct Candidate {
  static constexpr int kUnsearched = INT16_MIN;

  Bitboard flipped;
  Bitboard replies;
  int rank;             // higher goes first
  std::int16_t result;  // in Scaled units, once a Scout has it; else kUnsearched
  std::uint8_t square;
  std::uint8_t reduction;  // plies to leave off the first try
};

// Outside the hot paths; Searcher has its own, inlined.
inline Candidate candidateFor(Position position, Square square) {
  const Bitboard flipped = flips(position, square);
  const Bitboard replies = legalMoves(position.played(square, flipped));
  return {flipped, replies, 0, Candidate::kUnsearched, static_cast<std::uint8_t>(square), 0};
}

// A board set up freely can have more moves than the 33 that play can reach.
using CandidateList = std::array<Candidate, kSquares>;

// Asks whether any of the moves, tried in their order, scores above `alpha`.
struct Scout {
  const Node* node;
  std::span<Candidate> moves;
  Draft draft;
  Scaled alpha;
};

// The best of a Scout's results. The score is a lower bound if above alpha, else an upper bound.
struct Verdict {
  Scaled score = -kBeyondScores;
  Square move = kNoMove;
};

// After a Scout in which `challenger` beat alpha: that move first, then those that have not failed.
inline std::span<Candidate> stillInQuestion(std::span<Candidate> moves, Square challenger,
                                            Scaled alpha) {
  std::size_t kept = 0;
  for (const Candidate move : moves) {
    if (move.result != Candidate::kUnsearched && move.result <= alpha.units) continue;
    moves[kept++] = move;
    if (move.square == challenger) std::rotate(moves.data(), &moves[kept - 1], moves.data() + kept);
  }
  return moves.first(kept);
}

}  // namespace kaeshi::impl
