#include "human/move_features.hpp"

#include <algorithm>
#include <cassert>
#include <cmath>

#include "core/facts.hpp"
#include "core/symmetry.hpp"

namespace kaeshi::impl {
namespace {

constexpr Bitboard kTriangle = 0x00000000080c0e0f;
constexpr Bitboard kTopEdge = 0xff;
constexpr Bitboard kCornerBlock = 0x070706;  // the 3x3 squares at a1, less a1 itself

// A position and a move, turned so that the move is in the triangle.
struct TurnedMove {
  Position position;
  Square move;
};

TurnedMove turned(Position position, Square move) {
  // Two symmetries bring a diagonal's square there.
  TurnedMove least{{kAllSquares, kAllSquares}, kNoMove};
  for (Symmetry symmetry = 0; symmetry < kSymmetries; ++symmetry) {
    const Square image = transformSquare(move, symmetry);
    if (!contains(kTriangle, image)) continue;
    least = {std::min(least.position, transform(position, symmetry)), image};
  }
  return least;
}

int stateOfSquares(Position position, Bitboard squares) {
  int state = 0;
  for (const Square square : SquaresOf(squares)) {
    state = 3 * state + static_cast<int>(contains(position.player, square)) +
            2 * static_cast<int>(contains(position.opponent, square));
  }
  return state;
}

// From -1 to 1, and half way there at `half`.
float squashed(float value, float half) { return value / (std::abs(value) + half); }

class NumberWriter {
 public:
  explicit NumberWriter(MoveFeatures& features) : numbers_(features.numbers) {}
  ~NumberWriter() { assert(written_ == kMoveNumbers); }
  NumberWriter(const NumberWriter&) = delete;
  NumberWriter& operator=(const NumberWriter&) = delete;

  void add(float value) { numbers_[written_++] = value; }
  void addFlag(bool holds) { add(holds ? 1 : 0); }
  void addCount(Bitboard set, float typical) { add(static_cast<float>(count(set)) / typical); }

 private:
  std::array<float, kMoveNumbers>& numbers_;
  int written_ = 0;
};

void addScores(NumberWriter& numbers, const Glance& glance, const Glance& best) {
  for (std::size_t depth = 0; depth < glance.size(); ++depth) {
    const float gap = best[depth] - glance[depth];
    numbers.add(2 * squashed(gap, 2) - 1);
    numbers.add(std::min(gap, 40.0F) / 10);
    numbers.add(2 * squashed(glance[depth], 8));
  }
  numbers.add(squashed(glance.back(), 1));
  numbers.add(squashed(best.back(), 2));
  numbers.add(std::abs(best.back()) / 24);
}

void addFacts(NumberWriter& numbers, Position before, Square move) {
  const Bitboard flipped = flips(before, move);
  const Position after = before.played(move, flipped);
  const Bitboard empties = after.empties();
  const Bitboard moves = legalMoves(before);
  const Bitboard threats = legalMoves(before.passed());
  const Bitboard replies = legalMoves(after);
  const Bitboard nextMoves = legalMoves(after.passed());

  numbers.addCount(flipped, 4);
  numbers.addCount(flipped & neighbours(bit(move)), 2);
  numbers.addCount(flipped & neighbours(empties), 2);
  numbers.addCount(flipped & kEdges, 2);
  numbers.addCount(neighbours(bit(move)) & empties, 3);
  numbers.addCount(moves, 8);
  numbers.addCount(replies, 8);
  numbers.addCount(replies & ~threats, 2);
  numbers.addCount(threats & ~replies, 2);
  numbers.addCount(nextMoves & ~moves, 2);
  numbers.addCount(moves & ~nextMoves, 2);
  numbers.addCount(frontier(after.opponent, empties) & ~frontier(before.player, empties), 3);
  numbers.addFlag(replies == 0);
  numbers.addFlag(contains(threats, move));
  numbers.addFlag((moves & kCorners) != 0);
  numbers.addFlag((threats & kCorners) != 0);
  numbers.addFlag((replies & kCorners) != 0);
  numbers.addFlag((replies & ~threats & kCorners) != 0);
  numbers.addFlag((nextMoves & ~moves & kCorners) != 0);
  numbers.addFlag((moves & ~nextMoves & kCorners) != 0);
  numbers.add(squashed(count(stableDiscs(after.passed()) & ~before.player), 3));

  const std::vector<Bitboard> regions = emptyRegions(before);
  const Bitboard region =
      *std::ranges::find_if(regions, [&](Bitboard each) { return contains(each, move); });
  numbers.add(2 / static_cast<float>(1 + count(region)));
  numbers.addFlag(parity(before.empties(), region) != 0);
  numbers.addFlag(parity(before.empties(), quadrantOf(move)) != 0);
  numbers.addFlag((replies & region) == 0);
  numbers.addFlag(parity(empties, kAllSquares) != 0);
  numbers.add(static_cast<float>(count(empties) - 30) / 15);
  numbers.addFlag(before.emptyCount() <= kGlanceSolveEmpties);
}

void addPatterns(MoveFeatures& features, Position before, Square move) {
  const int kind = count(kTriangle & (bit(move) - 1));
  const Bitboard flipped = flips(before, move);
  const Position after = before.played(move, flipped);
  const Bitboard moves = legalMoves(before);
  const Bitboard replies = legalMoves(after);
  const std::array<Bitboard, kSquareStates> states{
      before.player, flipped, after.player, moves & replies, moves & ~replies, replies & ~moves};
  features.rowCount = 0;
  for (int state = 0; state < kSquareStates; ++state) {
    for (const Square square : SquaresOf(states[state])) {
      features.rows[features.rowCount++] = (kind * kSquares + square) * kSquareStates + state;
    }
  }
  const std::array<int, kMovePatterns> patterns{
      stateOfSquares(before, neighbours(bit(move))), stateOfSquares(before, kTopEdge),
      stateOfSquares(after, kColumnA), stateOfSquares(after, kCornerBlock)};
  for (int pattern = 0; pattern < kMovePatterns; ++pattern) {
    features.patterns[pattern] =
        (kind * kMovePatterns + pattern) * kStatesOfMovePattern + patterns[pattern];
  }
}

}  // namespace

std::vector<MoveFeatures> featuresOfMoves(Position position, std::span<const Glance> glances,
                                          const KnownLines& lines, double discsLostPerGame) {
  constexpr double kTypicalLoss = 50;
  const auto weakness = static_cast<float>(2 * std::log(discsLostPerGame / kTypicalLoss));
  Glance best;
  for (std::size_t depth = 0; depth < best.size(); ++depth) {
    best[depth] = -kMaxDiscScore;
    for (const Glance& glance : glances) best[depth] = std::max(best[depth], glance[depth]);
  }
  std::array<float, kSquares> games{};
  float allGames = 0;
  for (const Square move : SquaresOf(legalMoves(position))) {
    allGames += games[move] = lines.gamesThrough(play(position, move));
  }

  std::vector<MoveFeatures> all(glances.size());
  std::size_t index = 0;
  for (const Square move : SquaresOf(legalMoves(position))) {
    const Glance& glance = glances[index];
    MoveFeatures& features = all[index++];
    const TurnedMove view = turned(position, move);
    addPatterns(features, view.position, view.move);

    NumberWriter numbers(features);
    addScores(numbers, glance, best);
    addFacts(numbers, position, move);
    numbers.add(std::log1p(games[move]) / 2);
    numbers.add(std::log1p(allGames) / 3);
    numbers.add(2 * games[move] / (allGames + 1));
    numbers.add(std::log((allGames + 1) / (games[move] + 1)) / 2);
    numbers.add(weakness);
    numbers.add(weakness * squashed(best.front() - glance.front(), 4));
    numbers.add(weakness * squashed(best.back() - glance.back(), 4));
    numbers.add(1);
  }
  return all;
}

}  // namespace kaeshi::impl
