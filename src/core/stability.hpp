#pragma once

// The inline form of stableDiscs (core/facts.hpp), for *.isa.cpp files.

#include "core/kernels.hpp"

KAESHI_ISA_BEGIN

// Stable discs of the side to move on the four edges.
inline Bitboard stableEdgeDiscs(Position position) {
  const auto [player, opponent] = position;
  const Bitboard top = kStableEdges[(player & 0xff) * 256 + (opponent & 0xff)];
  const Bitboard bottom = kStableEdges[(player >> 56) * 256 + (opponent >> 56)];
  const unsigned left = kStableEdges[packColumnA(player) * 256 + packColumnA(opponent)];
  const unsigned right = kStableEdges[packColumnA(player >> 7) * 256 + packColumnA(opponent >> 7)];
  return top | (bottom << 56) | unpackColumnA(left) | (unpackColumnA(right) << 7);
}

// The squares whose line along one axis holds no empty square. `forward` and `backward` are the
// squares that a step up or down the axis can land on.
template <int Step>
inline Bitboard fullLines(Bitboard empties, Bitboard forward, Bitboard backward) {
  Bitboard up = empties;
  Bitboard down = empties;
  for (const int distance : {Step, 2 * Step, 4 * Step}) {
    up |= forward & (up << distance);
    down |= backward & (down >> distance);
    forward &= forward << distance;
    backward &= backward >> distance;
  }
  return ~(up | down);
}

// Stable discs of the side to move: those on the edges, and then every disc that has, along each
// axis, a full line or a stable neighbour of its own colour.
inline Bitboard stableDiscsOf(Position position) {
  constexpr Bitboard kNotA = ~kColumnA;
  constexpr Bitboard kNotH = ~(kColumnA << 7);
  const Bitboard empties = position.empties();
  const Bitboard rows = fullLines<1>(empties, kNotA, kNotH);
  const Bitboard columns = fullLines<8>(empties, kAllSquares, kAllSquares);
  const Bitboard diagonals = fullLines<9>(empties, kNotA, kNotH);
  const Bitboard antidiagonals = fullLines<7>(empties, kNotH, kNotA);
  const Bitboard inner = position.player & 0x007e7e7e7e7e7e00;
  Bitboard stable =
      stableEdgeDiscs(position) | (inner & rows & columns & diagonals & antidiagonals);
  for (Bitboard known = 0; stable != known;) {
    known = stable;
    stable |= inner & ((known << 1) | (known >> 1) | rows) &
              ((known << 8) | (known >> 8) | columns) & ((known << 9) | (known >> 9) | diagonals) &
              ((known << 7) | (known >> 7) | antidiagonals);
  }
  return stable;
}

KAESHI_ISA_END
