#pragma once

// Games that wander as a search does, and the labels that the network learns from.

#include "search/team.hpp"
#include "train/dataset.hpp"

namespace kaeshi::impl {

// What a player makes of a position that has a move.
struct Advice {
  Square move;
  double score;
  bool exact = false;
  int depth = 0;
  // Every move, ranked by its static score in Scaled units. A player may leave this empty.
  std::span<const Candidate> moves{};
};

using Adviser = std::function<Advice(Position)>;

// Advises by the network, on one thread.
class NetworkAdviser {
 public:
  NetworkAdviser(const EngineOptions& engine, int depth, int solveEmpties);

  // The advice holds until the next call.
  Advice operator()(Position position);
  // Forgets all earlier searches.
  void clear() { team_.clear(); }

 private:
  Team team_;
  int depth_;
  int solveEmpties_;
  CandidateList list_;
};

// Plays on from `position`, not always with the best move, and labels what it passes through.
void playLabelledGame(Position position, const Adviser& advise, Random& random, int game,
                      std::vector<Sample>& samples);
// The same for games from varied starts.
std::vector<Sample> playBatch(const Adviser& advise, Random& random, int games);

}  // namespace kaeshi::impl
