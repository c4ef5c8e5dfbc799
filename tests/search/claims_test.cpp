// Stops searches everywhere, and checks all that each result claims against the plain solver.

#include <iostream>
#include <thread>

#include "core/symmetry.hpp"
#include "runtime/native_engine.hpp"
#include "support/positions.hpp"
#include "support/solving.hpp"

namespace kaeshi::impl {
namespace {

// What the result says of the position is true, given the true score of each allowed move.
testing::AssertionResult positionClaimHolds(const Result& result, const MoveScores& truth) {
  const int score = std::ranges::max_element(truth, {}, &MoveScores::value_type::second)->second;
  const Line& best = result.best();
  const Line claim{best.move, best.score, result.proof};
  const auto failure = [&] {
    return testing::AssertionFailure()
           << "the position scores " << score << ", and the result says " << moveName(best.move)
           << " " << best.score << " with proof " << static_cast<int>(result.proof);
  };
  if (!claimHolds(claim, score)) return failure();
  if (!claimHolds(claim, truth.at(best.move))) return failure() << ", which that move misses";
  if (score < result.bounds.lower || score > result.bounds.upper)
    return failure() << "; bad bounds";
  return testing::AssertionSuccess();
}

testing::AssertionResult claimsHold(Position position, const Result& result,
                                    const MoveScores& truth) {
  if (!std::ranges::is_sorted(result.lines, std::greater{}, &Line::score) ||
      moveScoresOf(result).size() != result.lines.size()) {
    return testing::AssertionFailure() << "the lines are out of order, or a move comes twice";
  }
  for (const Line& line : result.lines) {
    if (!claimHolds(line, truth.at(line.move))) {
      return testing::AssertionFailure() << moveName(line.move) << " is not " << line.score;
    }
    if (auto legal = playsOut(position, line, false); !legal) return legal;
  }
  return positionClaimHolds(result, truth);
}

// The squares on one side of the a1-h8 diagonal, copied to the other.
Position mirroredPosition(Random& random, int empties) {
  constexpr Symmetry kTranspose = 4;
  constexpr Bitboard kHalf = 0xff7f3f1f0f070301;
  while (true) {
    const Position half = randomPosition(random, empties);
    const auto mirrored = [&](Bitboard set) {
      return (set & kHalf) | transformSet(set & kHalf, kTranspose);
    };
    const Position position{mirrored(half.player), mirrored(half.opponent)};
    if (position.emptyCount() == empties && count(legalMoves(position)) > 2) return position;
  }
}

// From 14 empties a limit can stop a search within a move, and from 15 analysis solves selectively.
Position positionToCutShort(Random& random, int number) {
  const int empties = number % 8 == 7 ? 15 : 14;
  if (number % 8 == 1) return mirroredPosition(random, empties);
  // The network misjudges scattered discs, so there the best move is often not the first one
  // solved.
  if (number % 2 == 0) return scatteredPosition(random, empties, 0.5);
  Position position = randomPosition(random, empties);
  while (number % 8 == 3 && !mustPass(position)) position = anyPosition(random, empties);
  return position;
}

Limits anyQuestion(Random& random) {
  constexpr std::array kGoals{Goal::Analyze, Goal::Exact, Goal::Outcome};
  constexpr std::array kLines{1, 2, 3, kEveryMove, kEveryMove};
  return {.goal = kGoals[randomBelow(random, kGoals.size())],
          .lines = kLines[randomBelow(random, kLines.size())],
          .moves = randomBelow(random, 4) == 0 ? random() : kAllSquares};
}

MoveScores allowedScores(MoveScores scores, Position position, Bitboard allowed) {
  if ((legalMoves(position) & allowed) == 0) return scores;
  std::erase_if(scores, [&](const auto& entry) { return !contains(allowed, entry.first); });
  return scores;
}

// Ends the search by nodes, time or a stop, at a random point of one as long as `whole`.
Result cutShort(Engine& engine, Position position, Limits limits, const Result& whole,
                Random& random, const ProgressCallback& onProgress) {
  const double share = randomFraction(random);
  std::stop_source source;
  std::jthread stopper;
  const int way = randomBelow(random, 3);
  if (way == 0) {
    limits.nodes = static_cast<std::uint64_t>(share * static_cast<double>(whole.nodes));
  } else if (way == 1) {
    limits.seconds = share * whole.seconds;
  } else {
    stopper = std::jthread([&] {
      std::this_thread::sleep_for(std::chrono::duration<double>(share * whole.seconds));
      source.request_stop();
    });
  }
  return engine.search(position, limits, source.get_token(), onProgress);
}

TEST(Claims, HoldWhereverASearchIsStopped) {
  // The plain solver is slow, so a soak asks more questions of each position.
  const int positions = std::min(scaledRounds(24), 480);
  const int questions = std::max(1, scaledRounds(24 * 4) / positions);
  constexpr std::uint64_t kNodesPerQuestion = 1'500'000;
  std::vector<Engine> engines;
  for (int threads = 1; threads <= 4; ++threads) {
    engines.emplace_back(nativeOptions({.threads = threads, .hashMegabytes = 1}));
  }
  Random random(11);
  int unfinished = 0;
  int withUnprovedPosition = 0;
  for (int number = 0; number < positions; ++number) {
    const Position position = positionToCutShort(random, number);
    SCOPED_TRACE(toString(Board{position}));
    const MoveScores everyScore = plainMoveScores(position);
    for (int question = 0; question < questions; ++question) {
      const Limits limits = anyQuestion(random);
      const MoveScores truth = allowedScores(everyScore, position, limits.moves);
      const auto check = [&](const Result& result) {
        EXPECT_TRUE(claimsHold(position, result, truth));
      };
      engines.front().clear();
      const Result whole = engines.front().search(position, limits, {}, check);
      ASSERT_TRUE(solves(position, limits, whole, truth));
      ASSERT_GE(whole.proof, limits.goal == Goal::Outcome ? Proof::Outcome : Proof::Exact);
      const auto cuts = std::clamp<std::uint64_t>(kNodesPerQuestion / whole.nodes, 8, 64);
      for (std::size_t cut = 0; cut < cuts; ++cut) {
        Engine& engine = engines[cut % engines.size()];
        // Now and then a search meets what an earlier, stopped one left in the tables.
        if (cut % 7 != 6) engine.clear();
        const Result result = cutShort(engine, position, limits, whole, random, check);
        check(result);
        unfinished += solves(position, limits, result, truth) ? 0 : 1;
        withUnprovedPosition += result.best().exact() && result.proof != Proof::Exact ? 1 : 0;
      }
    }
  }
  std::cout << unfinished << " searches were cut short; in " << withUnprovedPosition
            << " the first line was exact and the position was not\n";
  EXPECT_GT(unfinished, scaledRounds(100));
}

TEST(Claims, MirrorImageMovesShareALineUnderAnyLimit) {
  Random random(12);
  Engine engine(nativeOptions({.threads = 2, .hashMegabytes = 1}));
  for (int i = 0; i < scaledRounds(40); ++i) {
    const Position position =
        i % 4 == 0 ? Position::start() : mirroredPosition(random, 14 + randomBelow(random, 30));
    const Result result =
        engine.search(position, {.nodes = randomBelow(random, 30'000), .lines = kEveryMove});
    ASSERT_EQ(std::ssize(result.lines), count(legalMoves(position)));
    for (const Line& line : result.lines) {
      ASSERT_TRUE(playsOut(position, line, false));
      for (const Line& other : result.lines) {
        if (canonical(play(position, line.move)).position !=
            canonical(play(position, other.move)).position) {
          continue;
        }
        ASSERT_EQ(std::tuple(line.score, line.proof, line.depth, line.pv.size()),
                  std::tuple(other.score, other.proof, other.depth, other.pv.size()));
      }
    }
  }
}

TEST(Claims, MirrorImageMovesAreSearchedOnce) {
  const auto nodesFor = [](Bitboard moves) {
    return Engine(nativeOptions({.hashMegabytes = 1}))
        .search(Position::start(), {.depth = 8, .lines = kEveryMove, .moves = moves})
        .nodes;
  };
  EXPECT_EQ(nodesFor(kAllSquares), nodesFor(bit(firstSquare(legalMoves(Position::start())))));
}

}  // namespace
}  // namespace kaeshi::impl
