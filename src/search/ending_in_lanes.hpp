#pragma once

// ending.hpp's Ending, with a lane for each empty square. A move is the number of its lane.

#include "core/facts.hpp"
#include "core/kernels.hpp"

KAESHI_ISA_BEGIN

// The lanes are in the order in which their squares are tried.
inline constexpr SquareOrder kCornersThenEdges = [] {
  SquareOrder order{};
  std::size_t size = 0;
  for (const Bitboard group : {kCorners, kEdges & ~kCorners, ~kEdges}) {
    for (const Square square : SquaresOf(group)) order[size++] = static_cast<std::uint8_t>(square);
  }
  return order;
}();

class Ending {
 public:
  struct Root {
    RayForm form;
    Lanes adjacent;
    LaneSet lanes;
    LaneSet corners;
    LaneSet edges;

    [[gnu::always_inline]] explicit Root(Bitboard empties)
        : form(firstEight(placesOf(empties, kCornersThenEdges), kCornersThenEdges)),
          adjacent(neighboursOfEach(form.placed())),
          lanes(firstLanesFor(empties)),
          corners(firstLanesFor(empties & kCorners)),
          edges(firstLanesFor(empties & kEdges)) {}

    static LaneSet firstLanesFor(Bitboard squares) { return (1U << count(squares)) - 1; }
  };

  [[gnu::always_inline]] Ending(const Root& root, Position position, Bitboard /*moves*/)
      : Ending(root, position, root.form.toRays(everyLane(position.player)),
               root.form.toRays(everyLane(position.opponent)), root.lanes) {}

  [[nodiscard]] Position position() const { return position_; }
  [[nodiscard]] Bitboard moves() const { return moves_; }
  [[nodiscard]] Bitboard corners() const { return root_.corners; }
  [[nodiscard]] Bitboard edges() const { return root_.edges; }

  [[nodiscard, gnu::always_inline]] int firstOf(Bitboard moves) const {
    const Bitboard lonely = moves & ~whereOverlap(root_.adjacent, everyLane(position_.empties()));
    return firstSquare(lonely | moves << 8) & 7;  // any move, if none is lonely
  }

  // Ray form is linear, so only the discs that change need be put into it.
  [[nodiscard, gnu::always_inline]] Ending played(int move) const {
    const Bitboard changed = laneOf(changed_, move);
    const Lanes rays = root_.form.toRays(everyLane(changed));
    return {root_,
            {position_.opponent & ~changed, position_.player | changed},
            opponent_ & ~rays,
            player_ | rays,
            empty_ ^ (1U << move)};
  }
  [[gnu::always_inline]] void pass() {
    const Lanes mover = player_;
    player_ = opponent_;
    opponent_ = mover;
    position_ = position_.passed();
    findMoves();
  }

  [[nodiscard, gnu::always_inline]] bool cutsFromFour(int move, int alpha) const {
    Ending child = played(move);
    const bool passes = child.moves_ == 0;
    if (passes) [[unlikely]] {
      child.pass();
      if (child.moves_ == 0) return child.position_.finalScore() > alpha;
    }
    return child.cutsWithThree(passes ? alpha : -alpha) == passes;
  }

 private:
  [[gnu::always_inline]] Ending(const Root& root, Position position, Lanes player, Lanes opponent,
                                LaneSet empty)
      : root_(root), position_(position), player_(player), opponent_(opponent), empty_(empty) {
    findMoves();
  }

  [[gnu::always_inline]] void findMoves() {
    moves_ = root_.form.legal(player_, opponent_) & empty_;
    changed_ = root_.form.toBoards(root_.form.flips(player_, opponent_)) | root_.form.placed();
  }

  // Plays all six orders of the three squares at once, with no branch to mispredict. We have a
  // move.
  [[nodiscard, gnu::always_inline]] bool cutsWithThree(int alpha) const {
    // Step 1. Each pair of lanes has one first square, and its two lanes have the other two. The
    // numbers of the three empty lanes are packed four bits each, and shifted into place.
    const Lanes threeLanes = everyLane(_pext_u32(0x76543210, _pdep_u32(empty_, 0x11111111) * 15));
    const Lanes first = threeLanes >> Lanes{0, 0, 4, 4, 8, 8, 0, 0};
    const Lanes second = threeLanes >> Lanes{4, 8, 0, 8, 0, 4, 4, 8};
    const RayForm form(root_.form, second);

    // Step 2. We play the first square.
    const Lanes opened = permute(changed_, first);
    const Lanes openedRays = form.toRays(opened);
    const Lanes ourRays = permute(player_, second) | openedRays;
    const Lanes theirRays = permute(opponent_, second) & ~openedRays;
    const Lanes ours = position_.player | opened;
    const Lanes theirs = position_.opponent & ~opened;

    // Step 3. They play the second. Where they cannot, we do, which counts only if they must pass.
    // The lanes then swap, since each has the rays of the square that the other has left.
    const Lanes theirFlips = form.flips(theirRays, ourRays);
    const Lanes ourFlips = form.flips(ourRays, theirRays);
    const Lanes answered = swapPairs(
        form.toBoards(choose(whereAny(theirFlips), theirFlips, ourFlips)) | form.placed());
    const Lanes answeredRays = form.toRays(answered);
    const LaneSet theyPlayed = whereAny(swapPairs(theirFlips));
    const LaneSet weCould = whereAny(swapPairs(ourFlips));

    // Step 4. The last square: the flips are only counted. If neither side can play it, the winner
    // gets it.
    const Lanes moverRays = choose(theyPlayed, ourRays, theirRays) & ~answeredRays;
    const Lanes otherRays = choose(theyPlayed, theirRays, ourRays) | answeredRays;
    const Lanes before = countEach(choose(theyPlayed, ours, theirs) & ~answered);
    const Lanes won = countEach(form.flips(moverRays, otherRays));
    const Lanes lost = countEach(form.flips(otherRays, moverRays));
    const Lanes unplayed = before + before / 32;
    const Lanes discs =
        choose(whereAny(won), before + won + 1, choose(whereAny(lost), before - lost, unplayed));
    const int mostThatFallShort = (alpha + kSquares) / 2;
    const LaneSet cuts = whereAbove(choose(theyPlayed, discs, kSquares - discs), mostThatFallShort);

    // Step 5. Minimax. A pair's answer is in its even lane. A move is legal if it changes more than
    // its own square.
    const auto either = [](LaneSet lanes) { return lanes | lanes >> 1; };
    const LaneSet legal = whereAny(opened & (opened - 1)) & 0b010101;
    LaneSet good = ~either(theyPlayed & ~cuts) & either(theyPlayed | (weCould & cuts));
    if (const LaneSet over = legal & ~either(theyPlayed | weCould)) [[unlikely]] {
      for (const int lane : SquaresOf(over)) {
        if (Position{laneOf(ours, lane), laneOf(theirs, lane)}.finalScore() > alpha)
          good |= 1U << lane;
      }
    }
    return (good & legal) != 0;
  }

  const Root& root_;
  Position position_;
  Lanes player_;  // in ray form
  Lanes opponent_;
  Lanes changed_;  // by each lane's move: its square and its flips
  LaneSet empty_;
  LaneSet moves_;
};

KAESHI_ISA_END
