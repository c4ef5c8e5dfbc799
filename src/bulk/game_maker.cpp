#include "bulk/game_maker.hpp"

#include "base/error.hpp"
#include "formats/fields.hpp"
#include "human/draw_move.hpp"
#include "search/balanced_start.hpp"
#include "search/engine_share.hpp"
#include "search/solve_reach.hpp"

namespace kaeshi::impl {
namespace {

EngineOptions forOneGame(EngineOptions options) {
  // The size is fixed, since it can change a move.
  return soloOf(std::move(options), kRatedHashMegabytes);
}

}  // namespace

GivenStart::GivenStart(const Game& game) : board(game.start()) {
  if (isGameOver(game.lastBoard().position)) throw Error("a finished game is no opening");
  for (const Square move : game.movesTo(game.last())) moves.push_back(move);
}

GameMaker::GameMaker(const GameRecipe& recipe, EngineOptions options)
    : recipe_(recipe), engine_(forOneGame(options)) {
  if (!recipe.depth) partner_.emplace(recipe.level, forOneGame(std::move(options)), 0, recipe.book);
}

Game GameMaker::opening(std::int64_t number, Random& random) {
  if (recipe_.starts.empty()) return Game::fromMoves(balancedStart(engine_, random, recipe_.plies));
  const GivenStart& start = recipe_.starts[(number - 1) % std::ssize(recipe_.starts)];
  return Game::fromMoves(std::vector<Square>(start.moves.begin(), start.moves.end()), start.board);
}

Square GameMaker::drawnMove(Position position, int depth, Random& random,
                            const std::stop_token& stop) {
  const int solveEmpties = emptiesSolvedAt(depth, kPlayReach);
  // Once the game can be solved it is played perfectly, so that its result labels those positions.
  const bool draws = recipe_.temperature > 0 && position.emptyCount() > solveEmpties;
  const Result result = engine_.search(
      position, {.depth = depth, .solveEmpties = solveEmpties, .lines = draws ? kEveryMove : 1},
      stop);
  return draws ? drawMove(result.lines, recipe_.temperature, random) : result.best().move;
}

std::optional<Game> GameMaker::play(std::int64_t number, const std::stop_token& stop) {
  // The seed is scrambled first, or seeds 1 and 2 would share all their games but one.
  Random random(Random(recipe_.seed)() + number);
  engine_.clear();
  if (partner_) partner_->restart(random());

  Game game = opening(number, random);
  // Stated even if there are none, or a review would take a weak level's opening for a dealt one.
  stateDealtMoves(game.moveNumber(game.last()), game.info);
  for (NodeId last = game.last(); !isGameOver(game.node(last).board.position);) {
    const Position position = game.node(last).board.position;
    const Square move = recipe_.depth ? drawnMove(position, *recipe_.depth, random, stop)
                                      : partner_->chooseMove(position, kRatedTime, stop);
    if (stop.stop_requested()) return std::nullopt;
    last = game.play(last, move);
  }

  GameInfo& info = game.info;
  info.black.name = recipe_.depth ? "Depth " + std::to_string(*recipe_.depth)
                                  : "Level " + std::to_string(recipe_.level);
  info.white.name = info.black.name;
  info.event = "Kaeshi against itself, seed " + std::to_string(recipe_.seed);
  info.round = std::to_string(number);
  info.result = game.result();
  return game;
}

}  // namespace kaeshi::impl
