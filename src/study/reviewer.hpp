#pragma once

#include "game/game.hpp"
#include "search/engine.hpp"
#include "study/review.hpp"

namespace kaeshi::impl {

class Book;

constexpr double kDefaultReviewSeconds = 2;

// A review ends at the first limit that it meets, or when every move is exact. With neither limit
// it sharpens until it is stopped.
struct ReviewLimits {
  // For the whole game.
  std::optional<double> seconds = kDefaultReviewSeconds;
  // In plies, for each position. Up to twice as many empties are solved, but no more than 24
  // unless the depth itself reaches the end.
  std::optional<int> depth{};
  // May be null. Its scores stand until a search sees further than the book does.
  std::shared_ptr<const Book> book{};
};

// Gets a whole review each time: a rough one within milliseconds, then sharper ones, at most ten
// a second. Calls come on the thread that called reviewGame.
using ReviewCallback = std::function<void(const Review&)>;

// Reviews the main line. The result covers every move however early it is stopped.
Review reviewGame(Engine& engine, const Game& game, const ReviewLimits& limits,
                  const std::stop_token& stop = {}, const ReviewCallback& onProgress = {});

}  // namespace kaeshi::impl
