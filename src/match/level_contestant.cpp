#include <cmath>

#include "human/sparring.hpp"
#include "match/contestant.hpp"
#include "runtime/native_engine.hpp"
#include "system/child_process.hpp"

namespace kaeshi::impl {
namespace {

class LevelContestant : public Contestant {
 public:
  LevelContestant(int level, std::uint64_t seed, std::stop_token stop)
      : partner_(level, nativeOptions({.hashMegabytes = kRatedHashMegabytes}), seed),
        stop_(std::move(stop)) {}

  void startGame(const Game& /*game*/) override {}

  void catchUp(const Game& game, std::optional<double> /*secondsLeft*/) override {
    position_ = game.lastBoard().position;
  }

  std::optional<Reply> askMove(Color /*side*/, double /*seconds*/) override {
    const Square move = partner_.chooseMove(position_, kRatedTime, stop_);
    if (stop_.stop_requested()) throw ChildError("was stopped");
    return Reply{.move = move};
  }

  double quit(std::chrono::milliseconds /*grace*/) override { return NAN; }

 private:
  SparringPartner partner_;
  std::stop_token stop_;
  Position position_{};
};

}  // namespace

std::unique_ptr<Contestant> Contestant::ofLevel(int level, std::uint64_t seed,
                                                std::stop_token stop) {
  return std::make_unique<LevelContestant>(level, seed, std::move(stop));
}

}  // namespace kaeshi::impl
