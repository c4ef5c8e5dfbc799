#pragma once

#include "search/request.hpp"
#include "search/root_knowledge.hpp"
#include "search/team.hpp"

namespace kaeshi::impl {

// Searches a position that has a move, one iteration at a time, and keeps the best lines so far.
class RootSearch {
 public:
  RootSearch(Team& team, Position position, const Limits& limits);

  // Improves the wanted lines to this draft, or as many of them as it gets to before a stop.
  // `playOut` follows each line to the end of the game as soon as it is exact.
  void runIteration(Draft draft, bool playOut = false);

  // Without its nodes and seconds.
  [[nodiscard]] Result result() const;
  [[nodiscard]] const Line& best() const { return lines_.front(); }
  [[nodiscard]] int moveCount() const { return count(knowledge_.moves()); }

 private:
  // Each finds the best of `lines`, brings it to the front and gives it its score at this draft.
  void searchBest(std::span<Line> lines, int depth);
  void solveBest(std::span<Line> lines, Draft draft);

  void completeVariation(Line& line);
  Scaled searchWithAspiration(Square move, int depth, Scaled guess, Scaled toBeat);
  void recordProof(const MoveLoop& loop, BestMove best);
  std::span<Candidate> candidatesOf(std::span<const Line> lines, CandidateList& list) const;
  [[nodiscard]] std::vector<Square> variationFromTable(Square first, int plies) const;
  // A move that reaches `score`, the exact score of the position; kNoMove after a stop.
  Square moveReaching(Position position, int score);

  Team& team_;
  Worker& worker_;
  Node root_;
  Goal goal_;
  RootKnowledge knowledge_;
  // One for each distinct move. The first `wanted_` are the best so far, and are kept up to date.
  std::vector<Line> lines_;
  std::size_t wanted_;
  // How many lines the result shows. It may exceed `wanted_`, since mirror images count.
  std::size_t shown_;
};

}  // namespace kaeshi::impl
