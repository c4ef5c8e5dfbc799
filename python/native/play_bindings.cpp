// Levels, generated games, and the parts of a match.

#include <algorithm>
#include <cmath>

#include "base/parallel.hpp"
#include "bindings.hpp"
#include "bulk/game_maker.hpp"
#include "interruptible.hpp"
#include "match/ladder.hpp"
#include "match/openings.hpp"
#include "runtime/native_engine.hpp"
#include "search/balanced_start.hpp"

namespace kaeshi::impl {
namespace {

// Plays a recipe's games, a few for each thread at a time.
class GameSource {
 public:
  GameSource(GameRecipe recipe, const EngineOptions& options, std::int64_t games)
      : recipe_(std::move(recipe)), options_(options), games_(games), makers_(options.threads) {}
  GameSource(const GameSource&) = delete;
  GameSource& operator=(const GameSource&) = delete;

  // Empty once all are played.
  std::vector<Game> next() {
    // Threads idle less in a large round, but a slow game should not wait for many others.
    constexpr std::int64_t kMostPerThread = 16;
    const auto perThread = std::clamp<std::int64_t>(played_ / options_.threads, 1, kMostPerThread);
    std::vector<Game> games(std::min(games_ - played_, perThread * options_.threads));
    const auto makerOf = [&](int thread) -> GameMaker& {
      std::optional<GameMaker>& maker = makers_[thread];
      return maker ? *maker : maker.emplace(recipe_, options_);
    };
    runInterruptibly([&](const std::stop_token& stop) {
      forEachIndex(options_.threads, games.size(), makerOf, [&](GameMaker& maker, std::size_t row) {
        const std::int64_t number = played_ + 1 + static_cast<std::int64_t>(row);
        if (!stop.stop_requested()) games[row] = maker.play(number, stop).value_or(Game());
      });
    });
    played_ += std::ssize(games);
    return games;
  }

 private:
  GameRecipe recipe_;
  EngineOptions options_;
  std::int64_t games_;
  std::int64_t played_ = 0;
  std::vector<std::optional<GameMaker>> makers_;
};

GameRecipe checkedRecipe(std::optional<int> level, std::optional<int> depth,
                         std::optional<double> temperature, int plies, std::uint64_t seed) {
  if (level && depth) throw Error("give a level or a depth, not both");
  if (temperature && !depth) throw Error("temperature needs a depth");
  GameRecipe recipe{.depth = depth, .plies = plies, .seed = seed};
  recipe.level = level.value_or(recipe.level);
  recipe.temperature = temperature.value_or(recipe.temperature);
  checkRange("level", recipe.level, 1, kTopLevel);
  checkLimits({.depth = depth});
  checkRange("plies", plies, 0, kMaxStartPlies);
  if (std::isnan(recipe.temperature) || recipe.temperature < 0) {
    throw Error("temperature must be 0 or more");
  }
  return recipe;
}

Square levelMove(SparringPartner& partner, const RawBoard& raw) {
  const Position position = boardFromRaw(raw).position;
  Square move = kNoMove;
  runInterruptibly(
      [&](const std::stop_token& stop) { move = partner.chooseMove(position, kRatedTime, stop); });
  return move;
}

void bindMatches(py::module_& module) {
  py::class_<MatchOpenings>(module, "Openings")
      .def(py::init([](int plies, std::uint64_t seed) {
        checkRange("plies", plies, 0, kMaxStartPlies);
        return std::make_unique<MatchOpenings>(plies, seed, builtInWeights());
      }))
      .def("at", &MatchOpenings::at, py::call_guard<py::gil_scoped_release>());
  py::class_<Ladder>(module, "Ladder")
      .def(py::init<>())
      .def("add", &Ladder::add)
      .def("next_level", [](const Ladder& ladder) { return ladder.nextLevel(); })
      .def("rating", [](const Ladder& ladder) {
        const EloEstimate rating = ladder.rating().value_or(EloEstimate{NAN, NAN, NAN});
        return py::make_tuple(rating.elo, rating.low, rating.high);
      });
}

}  // namespace

void bindPlay(py::module_& module) {
  module.attr("TOURNAMENT_LEVEL") = kTournamentLevel;
  module.def("describe_level", [](int level) {
    const LevelDescription description = describeLevel(level);
    return py::make_tuple(description.name, description.discsLostPerGame, description.rating);
  });
  py::class_<SparringPartner>(module, "Level").def(py::init(&ratedLevel)).def("move", levelMove);
  py::class_<GameRecipe>(module, "Recipe")
      .def(py::init(&checkedRecipe))
      .def("add_start",
           [](GameRecipe& recipe, const Game& game) { recipe.starts.emplace_back(game); });
  py::class_<GameSource>(module, "GameSource")
      .def(py::init<GameRecipe, const EngineOptions&, std::int64_t>())
      .def("next", &GameSource::next);
  bindMatches(module);
}

}  // namespace kaeshi::impl
