#pragma once

// What a search is asked, and what it answers.

#include <cstdint>
#include <functional>
#include <optional>
#include <vector>

#include "core/position.hpp"

namespace kaeshi::impl {

enum class Goal : std::uint8_t {
  Analyze,  // deepen, then solve selectively, then exactly, as far as the limits allow
  Exact,    // the shortest way to the exact score
  Outcome,  // the shortest way to win, draw or loss
};

// The mover's game clock.
struct Clock {
  double remainingSeconds = 0;
  double incrementSeconds = 0;
};

constexpr int kEveryMove = kSquares;

// A search ends at the first limit that it meets, or when its result is proved.
struct Limits {
  Goal goal = Goal::Analyze;
  // In plies; 0 asks for the static evaluation. A depth that reaches the end solves exactly.
  std::optional<int> depth{};
  // With this many empties or fewer, a `depth` above 0 does not hold the search back from solving.
  int solveEmpties = 0;
  std::optional<std::uint64_t> nodes{};
  std::optional<double> seconds{};
  // The search takes its share of the clock, and answers at once when it has only one move.
  std::optional<Clock> clock{};
  // How many of the best moves get a score.
  int lines = 1;
  // The moves to choose from. If none of them is legal, all legal moves are.
  Bitboard moves = kAllSquares;
};

enum class Proof : std::uint8_t {
  Estimate,   // from the evaluator, `depth` plies ahead
  Selective,  // searched to the end, leaving out unlikely lines; for Goal::Outcome, a likely bound
  Outcome,    // the sign is proved; the score is a bound: at least this win, or this loss
  Exact,
};

struct Line {
  // kPass when the mover must pass; kNoMove when the game is over, and at depth 0.
  Square move = kNoMove;
  // In discs for the side to move; a whole number unless it is an estimate.
  double score = 0;
  Proof proof = Proof::Estimate;
  // In plies, passes not counted; the number of empties once the search reaches the end.
  int depth = 0;
  // For Proof::Selective, the percentage of confidence asked of each cut. Otherwise 100.
  int confidence = 100;
  // Starts with `move` and includes passes. An exact line runs to the end of the game, unless the
  // search was stopped or on a clock.
  std::vector<Square> pv{};

  [[nodiscard]] bool exact() const { return proof == Proof::Exact; }
};

// In discs, both ends included.
struct ScoreRange {
  int lower = -kMaxDiscScore;
  int upper = kMaxDiscScore;

  [[nodiscard]] bool closed() const { return lower == upper; }
  [[nodiscard]] bool signKnown() const { return lower > 0 || upper < 0 || closed(); }
  bool operator==(const ScoreRange&) const = default;
};

struct Result {
  // Best first, and never empty, however early the search was stopped.
  std::vector<Line> lines;
  // Positions visited, and children scored for ordering. The last three empties count as one.
  std::uint64_t nodes = 0;
  double seconds = 0;

  // The rest is about the position, taken to have only the moves that Limits::moves allows.

  // What best().score says of the position, which is often less than best() says of its own move:
  // that move may be solved while a better one is not. Like the two fields after it, it has the
  // meaning that it has in a Line.
  Proof proof = Proof::Estimate;
  int depth = 0;
  int confidence = 100;
  // The position's exact score is proved to lie between these. After a stop they may say more than
  // `proof` does.
  ScoreRange bounds{};

  [[nodiscard]] const Line& best() const { return lines.front(); }
  [[nodiscard]] bool exact() const { return proof == Proof::Exact; }
  // Whether the sign of best().score is proved: a win, a draw or a loss, which best().move reaches.
  [[nodiscard]] bool outcomeProved() const { return proof >= Proof::Outcome; }
};

// Gets the result so far, after each finished iteration and a few times a second in between. Calls
// come one at a time, on the thread that called Engine::search.
using ProgressCallback = std::function<void(const Result&)>;

}  // namespace kaeshi::impl
