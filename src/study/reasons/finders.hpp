#pragma once

// Each finder looks for one fact that holds in a story's shown line and not in its other line.

#include "study/reasons/story.hpp"

namespace kaeshi::impl::reasoning {

using Found = std::optional<Reason>;

// edges.cpp
Found findCorner(const Story& story);
Found findWedge(const Story& story);
Found findEdgeTaken(const Story& story);
Found findUnbalancedEdge(const Story& story);
Found findDiagonal(const Story& story);

// counts.cpp
Found findFewerMoves(const Story& story);
Found findWall(const Story& story);
Found findStableDiscs(const Story& story);

// first_moves.cpp
Found findTempo(const Story& story);
Found findQuietMove(const Story& story);
Found findContestedSquare(const Story& story);

// regions.cpp
Found findLastMove(const Story& story);
Found findShutOut(const Story& story);

}  // namespace kaeshi::impl::reasoning
