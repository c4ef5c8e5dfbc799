#include "match/openings.hpp"

#include "base/error.hpp"
#include "core/symmetry.hpp"
#include "search/balanced_start.hpp"

namespace kaeshi::impl {
namespace {

constexpr std::size_t kJudgeHashMegabytes = 4;
// This many repeats in a row mean that few new openings of that length are left.
constexpr int kMostRepeats = 100;

}  // namespace

MatchOpenings::MatchOpenings(int plies, std::uint64_t seed, std::shared_ptr<const Weights> weights)
    : random_(seed),
      plies_(plies),
      judge_(EngineOptions{.hashMegabytes = kJudgeHashMegabytes, .weights = std::move(weights)}) {}

MatchOpenings::MatchOpenings(const std::vector<Game>& games, std::uint64_t seed) : random_(seed) {
  for (const Game& game : games) addIfNew(Game::fromMoves(game.movesTo(game.last()), game.start()));
  if (games_.empty()) throw Error("there is no opening to play");
  for (int last = size() - 1; last > 0; --last) {
    std::swap(games_[last], games_[randomBelow(random_, last + 1)]);
  }
}

bool MatchOpenings::addIfNew(Game game) {
  if (!seen_.insert(canonical(game.lastBoard().position).position).second) return false;
  games_.push_back(std::move(game));
  return true;
}

bool MatchOpenings::generate(Engine& judge) {
  for (int attempt = 0; attempt < kMostRepeats; ++attempt) {
    if (addIfNew(Game::fromMoves(balancedStart(judge, random_, plies_)))) return true;
  }
  return false;
}

Game MatchOpenings::at(int index) {
  const std::scoped_lock lock(mutex_);
  while (judge_ && index >= size()) {
    if (!generate(*judge_)) judge_.reset();
  }
  return games_[index % size()];
}

}  // namespace kaeshi::impl
