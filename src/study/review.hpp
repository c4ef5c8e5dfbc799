#pragma once

// A game's review: what each move was worth, and what follows from that.

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "study/dealt.hpp"

namespace kaeshi::impl {

// The first 20 discs played, the next 20, and the last 20 empty squares.
enum class GamePhase : std::uint8_t { Opening, Midgame, Endgame };
GamePhase phaseOf(Position position);

enum class MoveVerdict : std::uint8_t { Best, Good, Inaccuracy, Mistake, Blunder };

// The least loss that earns a move a mark.
constexpr double kInaccuracyDiscs = 2;

// Here and below, scores are in discs for the mover, and estimates are rounded to a tenth.
struct MoveScore {
  Square move = kNoMove;
  double score = 0;
  bool exact = false;

  bool operator==(const MoveScore&) const = default;
};

struct ReviewedMove {
  Board before;
  Square move = kNoMove;
  double score = 0;
  // Never below `score`.
  double bestScore = 0;
  // Starts with the best move, which is `move` unless another is better. It includes passes.
  std::vector<Square> bestLine{};
  // Both scores are proved.
  bool exact = false;
  // One of the scores, or both, is the opening book's.
  bool fromBook = false;
  // Every move whose score the review has come across, best first. None is above `bestScore`.
  std::vector<MoveScore> scores{};
  // It was dealt, as in XOT, so it loses nothing and decides nothing.
  bool given = false;
  // The best line after `move`, with the opponent's move or pass first.
  std::vector<Square> refutation{};
  // Of a marked move: that a player of this side's strength finds the best, or one proved as good.
  std::optional<double> findChance{};

  [[nodiscard]] Color side() const { return before.toMove; }
  [[nodiscard]] Square bestMove() const { return bestLine.front(); }
  [[nodiscard]] double loss() const;
  [[nodiscard]] GamePhase phase() const { return phaseOf(before.position); }
  [[nodiscard]] MoveVerdict verdict() const;
};

// A position's worth in discs for Black.
struct GraphPoint {
  double score = 0;
  bool exact = false;
  // By how many discs an estimate is likely to be off. Older stored reviews lack it.
  std::optional<double> error{};
};

struct LossByPhase {
  double opening = 0;
  double midgame = 0;
  double endgame = 0;

  [[nodiscard]] double total() const;
  LossByPhase& operator+=(const LossByPhase& more);
};

// Each move's score is the best score of the position that it leads to, so the losses add up to
// the difference between the graph's last point and its first after any dealt moves.
struct Review {
  // Passes are left out: ply N is moves[N - 1].
  std::vector<ReviewedMove> moves;
  // graph[N] is the position after ply N, and graph[0] the start.
  std::vector<GraphPoint> graph;
  double seconds = 0;
  // Of the Kaeshi that made it; empty if that is not known.
  std::string engineVersion{};
  // These three are the game's, and are not stored with the review.
  DealtMoves dealt{};
  std::optional<GameResult> result{};
  double komi = 0;

  // Sets them, and marks the dealt moves.
  void takeFactsOf(const Game& game);
  // The move that decisionOf (decision.hpp) names.
  [[nodiscard]] std::optional<int> decisivePly() const;
  [[nodiscard]] LossByPhase lossOf(Color side) const;
  // How many moves at the end of the game are exact.
  [[nodiscard]] int exactEnding() const;
};

// Never -0.
double roundTo(double number, int decimals);
inline double roundToTenth(double discs) { return roundTo(discs, 1); }
// "best", "good", "inaccuracy", "mistake" or "blunder".
std::string_view verdictName(MoveVerdict verdict);

}  // namespace kaeshi::impl
