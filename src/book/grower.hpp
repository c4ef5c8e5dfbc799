#pragma once

#include <functional>
#include <stop_token>

#include "book/reach.hpp"
#include "game/game.hpp"
#include "search/engine.hpp"

namespace kaeshi::impl {

constexpr int kDefaultBookDepth = 12;
constexpr int kDefaultBookPlies = 30;

// Shallow searches would spoil a deep book, so this is the book's usual depth where that is more
// than `least`, within what is quick.
int depthToExtend(const BookDraft& draft, int least = kDefaultBookDepth);

struct GrowthPlan {
  Position root = Position::start();
  ReachLimits limits{.maxLoss = 12, .plies = kDefaultBookPlies};
  // A ply counts as this many discs of loss: more makes the book wide, less makes it deep.
  double plyCost = 1;
  // The size of the whole book at which to stop.
  std::size_t positions = SIZE_MAX;
  // From wayToEndOf(). These are added whatever the limits.
  std::vector<Position> way{};
};

// Adds positions to a draft, with one search on each thread. However early it is stopped, the
// draft is a sound book, and a later call finishes what was begun.
class BookGrower {
 public:
  // Called after each search, by one thread at a time, which may then read and save the draft.
  using Callback = std::function<void()>;

  // The threads share the options' hash size between them.
  BookGrower(BookDraft& draft, const EngineOptions& options, int depth, std::stop_token stop = {},
             Callback afterSearch = {});

  // Best first: next come the positions whose loss and plies together cost least.
  void grow(const GrowthPlan& plan);
  // Adds the positions up to `plies` moves into each of the game's lines. After the last game,
  // call mendLeaves().
  void learn(const Game& game, int plies);
  // Searches those of these canonical positions that the draft lacks, or has at a lower depth.
  void add(std::vector<Position> positions);
  // Finds a new leaf wherever the old one has become a link, by any order of moves.
  void mendLeaves();

 private:
  void searchLeaves(const std::vector<Position>& positions);

  BookDraft& draft_;
  std::vector<Engine> engines_;
  int depth_;
  std::stop_token stop_;
  Callback afterSearch_;
};

}  // namespace kaeshi::impl
