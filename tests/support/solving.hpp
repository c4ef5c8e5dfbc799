#pragma once

// What a right result from the engine looks like.

#include <algorithm>
#include <cstdlib>
#include <map>
#include <vector>

#include "search/request.hpp"
#include "support/cpu_paths.hpp"
#include "support/plain_solver.hpp"

namespace kaeshi::impl {

// KAESHI_TEST_PERCENT makes the random tests shorter for a sanitizer, or longer for a soak.
inline int scaledRounds(int usual) {
  const char* percent = std::getenv("KAESHI_TEST_PERCENT");
  return percent == nullptr ? usual : std::max(1, usual * std::atoi(percent) / 100);
}

// Every move's exact score. The one "move" may be kPass, or kNoMove if the game is over.
using MoveScores = std::map<Square, int>;

inline MoveScores plainMoveScores(Position position) {
  if (legalMoves(position) == 0) {
    return {{mustPass(position) ? kPass : kNoMove, plainSolve(position)}};
  }
  MoveScores scores;
  for (const Square move : SquaresOf(legalMoves(position))) {
    scores[move] = -plainSolve(play(position, move));
  }
  return scores;
}

inline MoveScores moveScoresOf(const Result& result) {
  MoveScores scores;
  for (const Line& line : result.lines) scores[line.move] = static_cast<int>(line.score);
  return scores;
}

// Whatever the line claims to have proved is true of a move that scores `truth`.
inline bool claimHolds(const Line& line, int truth) {
  if (line.proof == Proof::Exact) return line.score == truth;
  if (line.proof != Proof::Outcome) return true;
  if (line.score == 0) return truth == 0;
  return line.score > 0 ? truth >= line.score : truth <= line.score;
}

// The variation is legal, and if `toTheEnd`, finishes the game with the line's score.
inline testing::AssertionResult playsOut(Position position, const Line& line, bool toTheEnd) {
  if ((line.pv.empty() ? kNoMove : line.pv.front()) != line.move) {
    return testing::AssertionFailure() << "the variation does not start with the move";
  }
  int sign = 1;
  for (const Square move : line.pv) {
    if (!isLegal(position, move))
      return testing::AssertionFailure() << "illegal " << moveName(move);
    position = play(position, move);
    sign = -sign;
  }
  if (toTheEnd && (!isGameOver(position) || sign * position.finalScore() != line.score)) {
    return testing::AssertionFailure() << "the variation does not end in " << line.score;
  }
  return testing::AssertionSuccess();
}

// The result holds the best `limits.lines` moves, in order, each proved as far as was asked.
inline testing::AssertionResult solves(Position position, const Limits& limits,
                                       const Result& result, const MoveScores& truth) {
  const auto failure = [&] { return testing::AssertionFailure() << toString(Board{position}); };
  std::vector<int> ranking;
  ranking.reserve(truth.size());
  for (const auto& [move, score] : truth) ranking.push_back(score);
  std::ranges::sort(ranking, std::greater{});
  ranking.resize(std::min<std::size_t>(ranking.size(), limits.lines));
  if (result.lines.size() != ranking.size() || moveScoresOf(result).size() != ranking.size()) {
    return failure() << " has " << result.lines.size() << " lines";
  }
  const bool outcomeOnly = limits.goal == Goal::Outcome;
  const auto asked = [&](int score) { return outcomeOnly ? std::clamp(score, -1, 1) : score; };
  for (std::size_t rank = 0; rank < ranking.size(); ++rank) {
    const Line& line = result.lines[rank];
    const int score = truth.at(line.move);
    if (line.proof < (outcomeOnly ? Proof::Outcome : Proof::Exact) || !claimHolds(line, score) ||
        asked(score) != asked(ranking[rank])) {
      return failure() << ": line " << rank << " is " << moveName(line.move) << " " << line.score
                       << " with proof " << static_cast<int>(line.proof) << "; the move scores "
                       << score << " and that rank " << ranking[rank];
    }
    if (const auto played = playsOut(position, line, limits.goal == Goal::Exact); !played) {
      return failure() << ": " << played.message();
    }
  }
  return testing::AssertionSuccess();
}

}  // namespace kaeshi::impl
