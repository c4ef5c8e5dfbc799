#pragma once

#include <cstdint>
#include <functional>
#include <optional>

#include "study/reviewer.hpp"

namespace kaeshi::impl {

struct NumberedGame {
  std::int64_t number = 0;
  Game game;
};

struct ReviewStream {
  using Listener = std::function<void(std::int64_t number, const Game&, const Review&)>;

  // Nothing at the end. It may wait for input, while the listeners are called on other threads.
  std::function<std::optional<NumberedGame>()> next;
  // These two are called one at a time: `onDone` in the order of the games, and `onProgress` for
  // the game that is due next.
  Listener onDone;
  Listener onProgress{};
};

// Reviews games side by side. The threads and the hash table of the options are shared out among
// the games in hand, so a lone game gets them all. After a stop those are delivered as they stand.
void reviewGames(const EngineOptions& options, const ReviewLimits& limits,
                 const ReviewStream& stream, const std::stop_token& stop = {});

}  // namespace kaeshi::impl
