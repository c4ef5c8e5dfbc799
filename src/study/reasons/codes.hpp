#pragma once

#include "base/message.hpp"

namespace kaeshi::impl::codes {

// What a side does in one line: {0} is that line's first move, {1} the side, {2} the other line's
// first move, and {3} the square or squares.
constexpr Code kLetsCorner{"reason.corner", "{0} lets {1} take the corner {3}; {2} does not."};
constexpr Code kOpensCorner{"reason.opens_corner",
                            "{0} lets {1} take the corner {3} at once; {2} does not."};
constexpr Code kTakesCorner{"reason.takes_corner",
                            "{0} takes the corner; after {2}, {1} does not get it."};
constexpr Code kLetsWedge{"reason.wedge",
                          "{0} lets {1} wedge at {3} and attack the corner {4}; {2} does not."};
constexpr Code kWedges{"reason.wedges",
                       "{0} is a wedge that attacks the corner {4}; after {2}, {1} has no wedge "
                       "on that edge."};
constexpr Code kLetsEdge{"reason.edge",
                         "{0} lets {1} take the edge with {3}, for {4} discs on it; after {2}, "
                         "{1} gets {5}."};
constexpr Code kTakesEdge{"reason.takes_edge",
                          "{0} takes the edge, for {4} discs on it; after {2}, {1} gets {5}."};
constexpr Code kUnbalanced{"reason.unbalanced",
                           "{0} leaves {1} an unbalanced edge, {3}; {2} does not."};
constexpr Code kHoldsDiagonal{"reason.diagonal",
                              "{0} gives {1} the whole diagonal {3}, which guards the corner {4}; "
                              "{2} does not."};
constexpr Code kLastInRegion{"reason.parity",
                             "{0} gives {1} the last move in the region {3}; after {2}, {4} gets "
                             "it."};
constexpr Code kShutsOut{"reason.shut_out",
                         "{0} leaves {1} no way into the odd region {3}; {2} leaves one."};
constexpr Code kShutsOutOfSquare{"reason.shut_out_of_square",
                                 "{0} leaves {1} no way to the lone square {3}; {2} leaves one."};
constexpr Code kLeavesSquare{"reason.contested",
                             "Both sides want {2}. After {0}, {1} takes it first."};
constexpr Code kFreeMove{"reason.free_move",
                         "{0} gains a tempo, as it gives {1} no new move; {2} opens {3}."};
constexpr Code kGivesFreeMove{"reason.gives_free_move",
                              "{0} leaves {1} a tempo at {3}, which opens no new move for {4}; "
                              "after {2} there is none."};
constexpr Code kQuietMove{
    "reason.quiet_move",
    "{0} is quiet, as it turns only inner discs; {2} turns {3} on the frontier."};
constexpr Code kGivesQuietMove{"reason.gives_quiet_move",
                               "{0} leaves {1} a quiet move at {3}, which turns only inner discs; "
                               "{2} does not."};

// A count in both lines: {0} and {2} are their moves so far, {1} the side, {3} and {4} the counts.
constexpr Code kCountsDiffer{"reason.counts", "After {0}, {1} has {3}; after {2}, {1} has {4}."};
constexpr Code kNoMoveAtAll{"reason.no_move", "no move"};
constexpr Code kOneMove{"reason.one_move", "1 move"};
constexpr Code kSomeMoves{"reason.moves", "{0} moves"};
constexpr Code kNoSafeMove{"reason.no_safe_move", "no safe move"};
constexpr Code kOneSafeMove{"reason.one_safe_move", "1 safe move"};
constexpr Code kSafeMoves{"reason.safe_moves", "{0} safe moves"};
constexpr Code kWallOfDiscs{"reason.frontier_discs", "{0} frontier discs"};
constexpr Code kStableDiscs{"reason.stable_discs", "{0} stable discs"};

// Squares, with the moves that lead up to the fact.
constexpr Code kByLine{"reason.by_line", "{0} ({1})"};

}  // namespace kaeshi::impl::codes
