#pragma once

// The search's thresholds, each with its value and the least and most that it may be. Within its
// range a threshold changes speed or strength, and never an exact score. A name that ends in
// "Empties" or "Depth" is the least number at which something is done.

#include "eval/tunable.hpp"

namespace kaeshi::impl::tuning {

// The sizes of the two leaf caches, as powers of two.
KAESHI_TUNABLE(kSmallCacheBits, 11, 10, 24);
KAESHI_TUNABLE(kLargeCacheBits, 16, 10, 24);
// Look every child up in the leaf cache before searching one.
KAESHI_TUNABLE(kChildProbeEmpties, 10, 8, 13);
// The same in the hash table: the enhanced transposition cut-off.
KAESHI_TUNABLE(kTranspositionCutEmpties, 14, 13, 64);

// Try the stability cut-off only when alpha >= 2 * empties + this,
KAESHI_TUNABLE(kStabilityAlpha, 0, -64, 64);
// and the opponent has this many discs more than would have to be stable.
KAESHI_TUNABLE(kStabilitySlack, 9, 0, 64);

// Ordering the solver's moves. Ask the network about every move, not only the hopeful ones.
KAESHI_TUNABLE(kScoreAllEmpties, 17, 13, 64);
// A move is assumed to beat its position's score by at most this share of the spread.
KAESHI_TUNABLE(kHopePercent, 95, 0, 400);
// Score the moves by a short search, one ply deeper for each so many further empties,
KAESHI_TUNABLE(kLookaheadEmpties, 19, 13, 64);
KAESHI_TUNABLE(kEmptiesPerLookaheadPly, 2, 1, 16);
// except a move whose static score is this far below alpha.
KAESHI_TUNABLE(kHopelessDiscs, 6, 0, 64);

// Rank the best few moves again by a forecast, two plies ahead, of the size of their proofs,
KAESHI_TUNABLE(kForecastEmpties, 16, 15, 64);
// unless every move is this far below alpha.
KAESHI_TUNABLE(kForecastDiscs, 10, 0, 128);
// At most this many moves contend, and one more for each so many further empties.
KAESHI_TUNABLE(kForecastMoves, 3, 1, 16);
KAESHI_TUNABLE(kEmptiesPerForecastMove, 2, 1, 16);
// The share of a short search's rank that is added to the forecast.
KAESHI_TUNABLE(kKeptRankPercent, 27, 0, 100);

// Before solving, deepen to the empties less this: for a quick guess, and for analysis.
KAESHI_TUNABLE(kGuessDepthOffset, 13, 1, 64);
KAESHI_TUNABLE(kAnalysisDepthOffset, 6, 1, 64);
// Make a selective solve at each of the three levels of confidence. The medium one comes into use
// first, since it is the best by itself.
KAESHI_TUNABLE(kLowConfidenceEmpties, 24, 0, 64);
KAESHI_TUNABLE(kMediumConfidenceEmpties, 18, 0, 64);
KAESHI_TUNABLE(kHighConfidenceEmpties, 27, 0, 64);

// ProbCut's margins, in hundredths of a standard deviation: for the three selective solves,
KAESHI_TUNABLE(kLowConfidenceMargin, 120, 10, 500);
KAESHI_TUNABLE(kMediumConfidenceMargin, 205, 10, 500);
KAESHI_TUNABLE(kHighConfidenceMargin, 270, 10, 500);
// and in the midgame, for a cut by a shallow search and by the static score alone.
KAESHI_TUNABLE(kProbCutMargin, 110, 10, 500);
KAESHI_TUNABLE(kStaticCutMargin, 205, 10, 500);
// A selective solve's margin for the static score alone, as a share of its other margin.
KAESHI_TUNABLE(kSolveStaticCutPercent, 130, 50, 300);
// Try the shallow search only if the static score already clears this share of the margin.
KAESHI_TUNABLE(kShallowGatePercent, 0, -100, 100);
// Its depth: in the midgame this share of the full depth, and in a solve (empties - 10) / this.
KAESHI_TUNABLE(kShallowDepthPercent, 40, 20, 60);
KAESHI_TUNABLE(kSolveShallowDivisor, 3, 2, 16);

// Ordering the midgame's moves: each reply that a move allows costs it this, in Scaled units.
KAESHI_TUNABLE(kReplyCost, 52, 0, 512);
// Late-move reductions start at this depth, and spare this many of the first moves.
KAESHI_TUNABLE(kReductionDepth, 3, 1, 60);
KAESHI_TUNABLE(kReductionMoves, 2, 1, 64);
// A late move loses one more ply each time its static score is this far below alpha.
KAESHI_TUNABLE(kReductionGap, 256, 1, 8192);
// Half the width of the root's first window, in Scaled units.
KAESHI_TUNABLE(kAspirationWindow, 96, 1, 4096);

// Share a node's moves among threads.
KAESHI_TUNABLE(kSolveSplitEmpties, 15, 13, 64);
KAESHI_TUNABLE(kMidgameSplitDepth, 6, 2, 60);
// An idle thread counts a split point as this many plies deeper for each move that has fallen short
// there, up to so many moves.
KAESHI_TUNABLE(kSplitFailureBonus, 2, 0, 16);
KAESHI_TUNABLE(kSplitFailuresCounted, 3, 0, 64);

// On a clock: begin no iteration after this much of the move's share, and stop after this much.
KAESHI_TUNABLE(kNextIterationPercent, 78, 10, 100);
KAESHI_TUNABLE(kOverrunPercent, 240, 100, 1000);
// An opening move's share, against that of a move near the end.
KAESHI_TUNABLE(kOpeningNeedPercent, 45, 1, 400);
// The number of empties that takes about a second to solve.
KAESHI_TUNABLE(kSolvedInASecond, 24, 10, 40);

}  // namespace kaeshi::impl::tuning
