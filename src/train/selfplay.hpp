#pragma once

#include "search/engine.hpp"
#include "train/dataset.hpp"

namespace kaeshi::impl {

struct SelfPlayOptions {
  int batches = 64;  // that the dataset is to have in the end
  int gamesPerBatch = 4096;
  int depth = 2;
  int solveEmpties = 10;
  std::uint64_t seed = 0;
  // The batches that selfPlay() sees to, when other processes share the work.
  std::function<bool(int batch)> wanted = [](int) { return true; };
};

// The best move and the score of a position that has a move.
using Adviser = std::function<Line(Position)>;

// Plays on from `position`, with some moves chosen at random, and labels what it passes through.
void playLabelledGame(Position position, const Adviser& advise, Random& random, int game,
                      std::vector<Sample>& samples);
// The same for games from varied starts.
std::vector<Sample> playBatch(const Adviser& advise, Random& random, int games);

// Writes the batches that are missing. Each depends only on the options, the weights and its
// number, so a run that was killed carries on as if it had not been.
void selfPlay(const Dataset& data, const SelfPlayOptions& options, const EngineOptions& engine,
              const TrainingLog& log);

}  // namespace kaeshi::impl
