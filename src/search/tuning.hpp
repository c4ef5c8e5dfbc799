#pragma once

// The search's thresholds. They are constants, except in a build with KAESHI_TUNING, where an
// environment variable of the same name overrides each; see docs/performance.md.

#include <cstdlib>

namespace kaeshi::impl::tuning {

// NOLINTBEGIN(bugprone-macro-parentheses): the argument is a name to declare
#ifdef KAESHI_TUNING
inline int fromEnvironment(const char* name, int standard) {
  const char* text = std::getenv(name);
  return text != nullptr ? std::atoi(text) : standard;
}
#define KAESHI_TUNABLE(name, value) \
  inline const int name { fromEnvironment(#name, value) }
#else
#define KAESHI_TUNABLE(name, value) inline constexpr int name = value
#endif
// NOLINTEND(bugprone-macro-parentheses)

// Solving. Each "Empties" is the least number of empties at which something is done.
KAESHI_TUNABLE(kLowerCacheBits, 11);
KAESHI_TUNABLE(kUpperCacheBits, 16);
KAESHI_TUNABLE(kStabilitySlack, 9);  // discs beyond those a cut needs, before it is looked for
KAESHI_TUNABLE(kStabilityAlpha, 0);  // alpha less twice the empties, below which it is not
KAESHI_TUNABLE(kChildProbeEmpties, 10);
KAESHI_TUNABLE(kTranspositionCutEmpties, 14);
KAESHI_TUNABLE(kLookaheadEmpties, 19);  // rank moves by a search, not the static evaluation
KAESHI_TUNABLE(kEmptiesPerLookaheadPly, 2);
KAESHI_TUNABLE(kScoreAllEmpties, 17);  // ask the network about every move
KAESHI_TUNABLE(kHopePercent, 95);      // of the spread: the most by which a move beats its position
KAESHI_TUNABLE(kHopelessDiscs, 6);     // a move this far below the bound gets no such search
KAESHI_TUNABLE(kSolveSplitEmpties, 15);
KAESHI_TUNABLE(kSolveProbeDivisor, 3);

// The forecast of a proof's size, two plies ahead. Gaps are in the ranker's units.
KAESHI_TUNABLE(kForecastEmpties, 16);
KAESHI_TUNABLE(kForecastDiscs, 10);  // none is made if every move is this far below the bound
KAESHI_TUNABLE(kForecastMoves, 3);
KAESHI_TUNABLE(kEmptiesPerForecastMove, 2);
KAESHI_TUNABLE(kForecastGap, 900);  // a move this far behind the first is not looked at again
KAESHI_TUNABLE(kGapPerEmpty, 400);
KAESHI_TUNABLE(kNegligibleRank, 15000);  // a proof ranked this much higher adds nothing to another
KAESHI_TUNABLE(kProvedRank, 11500);      // added where the table already holds the proof
KAESHI_TUNABLE(kRefutedRank, 7000);      // taken off where it holds the opposite
KAESHI_TUNABLE(kKeptRankPercent, 27);

// The way to the exact score.
KAESHI_TUNABLE(kGuessDepthOffset, 13);  // deepen to the empties less this before solving
KAESHI_TUNABLE(kFirstPassEmpties, 24);
KAESHI_TUNABLE(kSecondPassEmpties, 18);
KAESHI_TUNABLE(kThirdPassEmpties, 27);
KAESHI_TUNABLE(kAnalysisDepthOffset, 6);

// Midgame. Cut margins are in hundredths of a standard deviation.
KAESHI_TUNABLE(kFirstPassMargin, 120);
KAESHI_TUNABLE(kSecondPassMargin, 205);
KAESHI_TUNABLE(kThirdPassMargin, 270);
KAESHI_TUNABLE(kProbCutMargin, 110);
KAESHI_TUNABLE(kStaticCutMargin, 205);
KAESHI_TUNABLE(kSolveStaticCutPercent, 130);  // of the pass's own margin
KAESHI_TUNABLE(kProbeGatePercent, 0);  // of the margin, that the static score must already clear
KAESHI_TUNABLE(kProbeDepthPercent, 40);

KAESHI_TUNABLE(kReplyCost, 52);  // in Scaled units, when ordering
KAESHI_TUNABLE(kReductionDepth, 3);
KAESHI_TUNABLE(kReductionMoves, 2);
KAESHI_TUNABLE(kReductionGap, 256);  // a ply less for each such shortfall, in Scaled units
KAESHI_TUNABLE(kAspirationWindow, 96);
KAESHI_TUNABLE(kMidgameSplitDepth, 6);

// Threads: a split point's worth is its depth plus this for each move that has failed there.
KAESHI_TUNABLE(kSplitFailureBonus, 2);
KAESHI_TUNABLE(kSplitFailuresCounted, 3);

// Clock.
KAESHI_TUNABLE(kNextStagePercent, 78);  // of a move's share, after which no stage is begun
KAESHI_TUNABLE(kOverrunPercent, 240);
KAESHI_TUNABLE(kOpeningNeedPercent, 45);  // of what a move near the end gets
KAESHI_TUNABLE(kSolvedInASecond, 24);     // empties

}  // namespace kaeshi::impl::tuning
