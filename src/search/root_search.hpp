#pragma once

#include "search/request.hpp"
#include "search/root_knowledge.hpp"
#include "search/team.hpp"

namespace kaeshi::impl {

// Searches a position that has a move, one stage at a time, and keeps the best lines so far.
class RootSearch {
 public:
  RootSearch(Team& team, Position position, const Limits& limits);

  // Improves the wanted lines to this draft, or as many of them as it gets to before a stop.
  void runStage(Draft draft);
  // Plays each exact line out to the end of the game.
  void completeVariations();

  // Without its nodes and seconds.
  [[nodiscard]] Result result() const;
  [[nodiscard]] int moveCount() const { return count(knowledge_.moves()); }

 private:
  // Each finds the best of `moves`, brings it to the front and updates its line.
  void searchBest(std::span<Line> moves, int depth);
  void solveBest(std::span<Line> moves, Draft draft);

  void recordProof(const Scout& scout, Verdict verdict);
  Scaled searchWithAspiration(Square move, int depth, Scaled guess, Scaled floor);
  std::span<Candidate> candidatesOf(std::span<const Line> moves, CandidateList& list) const;
  [[nodiscard]] std::vector<Square> variationFromTable(Square first, int plies) const;
  // A move that reaches `score`, the exact score of the position; kNoMove after a stop.
  Square moveReaching(Position position, int score);

  Team& team_;
  Worker& worker_;
  Node root_;
  Goal goal_;
  RootKnowledge knowledge_;
  std::size_t shown_;
  std::vector<Line> moves_;
  std::size_t wanted_;
};

}  // namespace kaeshi::impl
