#pragma once

// Eight moves of a position at once; one_lane.hpp says what the operations mean.

#include <span>

#include "core/isa/avx512_rays.hpp"

KAESHI_ISA_BEGIN

// The squares just past a run of `opponent` that starts beside `player`, both ways along one axis.
template <int Step>
[[gnu::always_inline]] inline Lanes runEnds(Lanes player, Lanes opponent) {
  const Lanes pairsUp = opponent & (opponent << Step);
  const Lanes pairsDown = pairsUp >> Step;
  Lanes up = opponent & (player << Step);
  Lanes down = opponent & (player >> Step);
  up |= opponent & (up << Step);
  down |= opponent & (down >> Step);
  for (int i = 0; i < 2; ++i) {
    up |= pairsUp & (up << 2 * Step);
    down |= pairsDown & (down >> 2 * Step);
  }
  return (up << Step) | (down >> Step);
}

inline constexpr SquareOrder kRisingSquares = [] {
  SquareOrder order{};
  for (Square square = 0; square < kSquares; ++square)
    order[square] = static_cast<std::uint8_t>(square);
  return order;
}();

struct MoveLanes {
  int size;
  Lanes square;
  Lanes flipped;
  Lanes replies;

  [[gnu::always_inline]] MoveLanes(Position position, Bitboard& moves)
      : size(std::min(count(moves), 8)), square(firstEight(moves, kRisingSquares)) {
    moves = _pdep_u64(~Bitboard{0xff}, moves);
    const RayForm form(square);
    flipped = form.toBoards(form.flips(form.toRays(everyLane(position.player)),
                                       form.toRays(everyLane(position.opponent))));
    const Lanes mover = position.opponent ^ flipped;
    const Lanes other = position.player | flipped | placed();
    const Lanes inner = other & kInnerColumns;
    replies = ~(mover | other) & (runEnds<1>(mover, inner) | runEnds<8>(mover, other) |
                                  runEnds<9>(mover, inner) | runEnds<7>(mover, inner));
  }

  template <typename Move>
  [[gnu::always_inline]] explicit MoveLanes(std::span<Move> moves)
      : size(std::min(static_cast<int>(moves.size()), 8)), square{}, flipped{}, replies{} {
    for (int lane = 0; lane < size; ++lane) {
      square = choose(1 << lane, everyLane(moves[lane].square), square);
      flipped = choose(1 << lane, everyLane(moves[lane].flipped), flipped);
      replies = choose(1 << lane, everyLane(moves[lane].replies), replies);
    }
  }

  [[nodiscard, gnu::always_inline]] Lanes placed() const { return 1 << square; }
  [[nodiscard, gnu::always_inline]] Lanes adjacent() const { return neighboursOfEach(placed()); }
};

KAESHI_ISA_END
