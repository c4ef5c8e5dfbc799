#include "protocol/thinker.hpp"

#include <algorithm>

namespace kaeshi::impl {
namespace {

constexpr double kSecondsWithoutLimits = 1;
// An abandoned game must not keep the processor busy for ever.
constexpr double kLongestPonderSeconds = 120;
// Solving this many empties more than the depth costs about as much as the midgame search does.
constexpr int kSolveReach = 6;

}  // namespace

Thinker::Thinker(const ThinkerOptions& options) : options_(options), engine_(options.engine) {}

std::optional<Timekeeper> Thinker::ownClock() const {
  if (!options_.gameSeconds) return std::nullopt;
  return Timekeeper({.main = *options_.gameSeconds});
}

Limits Thinker::depthLimits() const {
  const int depth = options_.depth.value_or(0);
  return {.depth = options_.depth, .solveEmpties = depth + std::min(depth, kSolveReach)};
}

Result Thinker::chooseMove(Position position, const std::optional<Timekeeper>& clock,
                           const ClientCommand& command, const ProgressCallback& onProgress) {
  // Before the time is read, so that the wait for it is counted.
  stopPondering();
  const double late = command.secondsElapsed();
  Limits limits = depthLimits();
  if (options_.moveSeconds || (!clock && !limits.depth)) {
    limits.seconds =
        searchSecondsWithin(options_.moveSeconds.value_or(kSecondsWithoutLimits) - late);
  }
  if (clock) clock->narrow(limits, position.emptyCount(), late);
  return think(position, limits, command.interrupted, onProgress);
}

Result Thinker::hints(Position position, int count, const ClientCommand& command,
                      const ProgressCallback& onProgress) {
  stopPondering();
  Limits limits = depthLimits();
  limits.lines = count;
  if (!limits.depth) limits.seconds = options_.moveSeconds.value_or(kSecondsWithoutLimits);
  return think(position, limits, command.superseded, onProgress);
}

Result Thinker::think(Position position, const Limits& limits, const std::stop_token& stop,
                      const ProgressCallback& onProgress) {
  return engine_.search(position, limits, stop, onProgress);
}

void Thinker::ponder(Position position) {
  if (!options_.ponder) return;
  stopPondering();
  Limits limits = depthLimits();
  // Our next search starts one ply further on.
  if (limits.depth) ++*limits.depth;
  ++limits.solveEmpties;
  limits.seconds = kLongestPonderSeconds;
  pondering_ = std::jthread([this, position, limits](const std::stop_token& stop) {
    engine_.search(position, limits, stop);
  });
}

}  // namespace kaeshi::impl
