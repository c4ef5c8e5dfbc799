#pragma once

// The search's thresholds, each with its value and the least and most that it may be. Within its
// range a threshold changes speed or strength, and never an exact score. A name that ends in
// "Empties" or "Depth" is the least number at which something is done.

#include "eval/tunable.hpp"

namespace kaeshi::impl::tuning {

// The sizes of the two leaf caches, as powers of two.
KAESHI_TUNABLE(kSmallCacheBits, 11, 10, 24);
KAESHI_TUNABLE(kLargeCacheBits, 16, 10, 24);
// Rank the moves even of the side that is expected to lose.
KAESHI_TUNABLE(kAlwaysRankEmpties, 12, 8, 13);
// Look every child up in the hash table before searching one: the enhanced transposition cut-off.
KAESHI_TUNABLE(kTranspositionCutEmpties, 14, 13, 64);

// Try the stability cut-off only when alpha >= 2 * empties + this,
KAESHI_TUNABLE(kStabilityAlpha, 0, -64, 64);
// and the opponent has this many discs more than would have to be stable.
KAESHI_TUNABLE(kStabilitySlack, 9, 0, 64);

// Ordering the solver's moves. Ask the network about every move, not only the hopeful ones.
KAESHI_TUNABLE(kScoreAllEmpties, 17, 13, 64);
// Below that, ask about none if the position is this share of its spread below alpha.
KAESHI_TUNABLE(kHopelessPercent, 100, 0, 10000);
// A move is assumed to beat its position's score by at most this share of the spread.
KAESHI_TUNABLE(kHopePercent, 95, 0, 400);
// Score the moves by a short search, one ply deeper for each so many further empties,
KAESHI_TUNABLE(kLookaheadEmpties, 20, 13, 64);
KAESHI_TUNABLE(kEmptiesPerLookaheadPly, 2, 1, 16);
// except a move whose static score is this far below alpha.
KAESHI_TUNABLE(kHopelessDiscs, 6, 0, 64);

// Rank the best few moves again by a forecast, two plies ahead, of the size of their proofs,
KAESHI_TUNABLE(kForecastEmpties, 17, 15, 64);
// unless every move is this far below alpha.
KAESHI_TUNABLE(kForecastDiscs, 10, 0, 128);
// At most this many moves contend, and one more for each so many further empties.
KAESHI_TUNABLE(kForecastMoves, 3, 1, 16);
KAESHI_TUNABLE(kEmptiesPerForecastMove, 2, 1, 16);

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
KAESHI_TUNABLE(kProbCutMargin, 104, 10, 500);
KAESHI_TUNABLE(kStaticCutMargin, 308, 10, 500);
// A selective solve's margin for the static score alone, as a share of its other margin.
KAESHI_TUNABLE(kSolveStaticCutPercent, 130, 50, 300);
// The midgame tries the shallow search only if the static score already clears this share of the
// margin.
KAESHI_TUNABLE(kShallowGatePercent, 88, -100, 200);
// Its depth: in the midgame this share of the full depth, and in a solve (empties - 10) / this.
KAESHI_TUNABLE(kShallowDepthPercent, 48, 20, 60);
KAESHI_TUNABLE(kSolveShallowDivisor, 2, 2, 16);

// The midgame solves a position of at most this many empties, if they are at most so many more than
// its depth.
KAESHI_TUNABLE(kMostSolvedEmpties, 9, 0, 12);
KAESHI_TUNABLE(kSolvedBeyondDepth, 7, 0, 12);
// The share of its own static score in a node one ply above the leaves.
KAESHI_TUNABLE(kOwnScorePercent, 25, 0, 90);

// A move is pruned if its promise is this far below the best,
KAESHI_TUNABLE(kPromiseGap, 30, 0, 3000);
// and this much further for each ply of depth, and for each four discs that its node is above
// alpha.
KAESHI_TUNABLE(kPromiseGapPerPly, 10, 0, 200);
KAESHI_TUNABLE(kPromiseGapPerLead, 20, 0, 200);
// Up to this depth, the policy's move is tried before any other is evaluated,
KAESHI_TUNABLE(kMostGuessDepth, 4, 0, 60);
// unless its static score is this far below alpha, in Scaled units.
KAESHI_TUNABLE(kGuessShortfall, 40, -1000, 1000);
// Ordering the midgame's moves, in Scaled units: the worth of Policy::kOne of promise, and the cost
// of each reply.
KAESHI_TUNABLE(kPromiseWorth, 17, 0, 128);
KAESHI_TUNABLE(kReplyCost, 55, 0, 512);

// Late-move reductions, in 256ths of a ply; Searcher::selectMoves has the sum.
KAESHI_TUNABLE(kReductionBase, 140, -2000, 2000);
KAESHI_TUNABLE(kReductionPerPly, 26, -100, 200);
KAESHI_TUNABLE(kReductionPerSpread, 176, 0, 1000);
KAESHI_TUNABLE(kReductionScalePerPly, 13, 0, 100);
KAESHI_TUNABLE(kReductionPerMove, 53, 0, 500);
KAESHI_TUNABLE(kReductionPerDisc, 60, 0, 500);
KAESHI_TUNABLE(kReductionPerReply, 35, 0, 200);
KAESHI_TUNABLE(kMostReductionPercent, 44, 0, 100);

// From this depth on, each iteration is two plies deeper than the last.
KAESHI_TUNABLE(kStepDepth, 8, 2, 60);
// Half the width of the root's first window, in Scaled units.
KAESHI_TUNABLE(kAspirationWindow, 145, 1, 4096);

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
