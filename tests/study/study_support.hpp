#pragma once

#include "core/random.hpp"
#include "game/game.hpp"
#include "runtime/native_engine.hpp"
#include "study/reviewer.hpp"
#include "support/pitfalls.hpp"

namespace kaeshi::impl {

inline const EngineOptions kSmallEngine = nativeOptions({.hashMegabytes = 2});
// Solves the last eight empties.
inline const ReviewLimits kShallowReview{.seconds = std::nullopt, .depth = 4};

inline Square squareNamed(std::string_view name) { return parseSquare(name).value_or(kNoMove); }

inline Game gameOf(std::string_view transcript, const Board& start = {}) {
  Game game(start);
  for (std::size_t at = 0; at < transcript.size(); at += 2) {
    game.play(game.last(), squareNamed(transcript.substr(at, 2)));
  }
  return game;
}

inline Game randomGame(Random& random, const Board& start = {}, int mostPlies = 128) {
  Game game(start);
  for (int ply = 0; ply < mostPlies && !isGameOver(game.lastBoard().position); ++ply) {
    const Bitboard moves = legalMoves(game.lastBoard().position);
    game.play(game.last(), moves == 0 ? kPass : randomSquare(random, moves));
  }
  return game;
}

inline Review shallowReview(const Game& game) {
  Engine engine(kSmallEngine);
  return reviewGame(engine, game, kShallowReview);
}

}  // namespace kaeshi::impl
