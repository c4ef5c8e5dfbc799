#include "study/review_stream.hpp"

#include <algorithm>
#include <chrono>
#include <condition_variable>
#include <mutex>

#include "base/parallel.hpp"
#include "search/engine_share.hpp"
#include "study/lessons.hpp"

namespace kaeshi::impl {
namespace {

// How long a thread waits to learn whether more games will come. A pipe may never say.
constexpr std::chrono::milliseconds kWaitForMoreGames{100};

struct ReviewTask {
  // How many games came before.
  std::int64_t turn = 0;
  NumberedGame input;
  Review review{};
};

}  // namespace

void reviewGames(const EngineOptions& options, const ReviewLimits& limits,
                 const ReviewStream& stream, const std::stop_token& stop) {
  std::mutex mutex;
  std::condition_variable arrived;
  std::int64_t gamesRead = 0;
  std::int64_t gamesDone = 0;
  bool ended = false;

  const auto next = [&]() -> std::optional<ReviewTask> {
    std::optional<NumberedGame> input = stream.next();
    const std::lock_guard lock(mutex);
    ended = !input;
    arrived.notify_all();
    if (!input) return std::nullopt;
    return ReviewTask{gamesRead++, std::move(*input)};
  };
  const auto makeEngine = [&](int /*thread*/) {
    std::unique_lock lock(mutex);
    arrived.wait_for(lock, kWaitForMoreGames,
                     [&] { return ended || gamesRead >= options.threads; });
    const auto engines = std::min<std::int64_t>(options.threads, ended ? gamesRead : INT64_MAX);
    lock.unlock();
    return Engine(shareOf(options, static_cast<int>(engines)));
  };
  const auto review = [&](Engine& engine, ReviewTask task, const std::stop_token& stopped) {
    const NumberedGame& input = task.input;
    task.review = reviewGame(engine, input.game, limits, stopped, [&](const Review& soFar) {
      const std::lock_guard lock(mutex);
      if (stream.onProgress && task.turn == gamesDone) {
        stream.onProgress(input.number, input.game, soFar);
      }
    });
    estimateFindChances(task.review, options);
    // A review to a depth must not depend on which games its engine happened to get before.
    if (limits.depth) engine.clear();
    return task;
  };
  mapInOrder(options.threads, stop, next, makeEngine, review, [&](const ReviewTask& task) {
    const std::lock_guard lock(mutex);
    stream.onDone(task.input.number, task.input.game, task.review);
    ++gamesDone;
  });
}

}  // namespace kaeshi::impl
