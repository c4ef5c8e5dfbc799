#pragma once

#include <memory>

#include "core/random.hpp"
#include "human/levels.hpp"
#include "human/predictor.hpp"

namespace kaeshi::impl {

// The levels below this one draw on the model of human play, and not on the opening book.
constexpr int kFirstBookLevel = 9;
constexpr double kDefaultMoveSeconds = 2;

struct SparringTime {
  // The most to spend on a move when there is no clock. Only the top level needs that long.
  std::optional<double> moveSeconds = kDefaultMoveSeconds;
  std::optional<Clock> clock{};
  std::optional<std::uint64_t> nodes{};
};

// The ratings hold for these, on one thread, which also make every level's games repeatable.
constexpr SparringTime kRatedTime{.moveSeconds = std::nullopt, .nodes = 2'000'000};
constexpr std::size_t kRatedHashMegabytes = 16;

// A search that may answer from an opening book instead, with the book's move as its only line.
// study/sparring_book.hpp makes one.
using BookSearch = std::function<Result(Random&, Engine&, Position, const Limits&,
                                        const std::stop_token&, const ProgressCallback&)>;

// An opponent of a chosen strength. Below the top level it has an engine of its own, since the hash
// table of a hint or a review would lend it their depth. That engine has one thread and a small
// table whatever the options say, so it is cheap to make and a seed repeats its games.
class SparringPartner {
 public:
  // Throws Error unless `level` is from 1 to kTopLevel. The top level searches with `lent`, which
  // must outlive it, and makes an engine from `options` only if that is null.
  SparringPartner(int level, const EngineOptions& options, std::uint64_t seed, BookSearch book = {},
                  Engine* lent = nullptr);

  [[nodiscard]] int level() const { return level_; }

  // Makes it as good as new, with this seed. That clears a lent engine too, if it uses one.
  void restart(std::uint64_t seed);

  // A legal move: kPass if it must pass, kNoMove if the game is over. A stop means "move now".
  Square chooseMove(Position position, const SparringTime& time = {},
                    const std::stop_token& stop = {}, const ProgressCallback& onProgress = {});

 private:
  int level_;
  std::unique_ptr<Engine> ownEngine_;
  // Null for a level that goes by the model alone.
  Engine* engine_ = nullptr;
  std::optional<Predictor> predictor_;
  Random random_;
  BookSearch book_;
};

}  // namespace kaeshi::impl
