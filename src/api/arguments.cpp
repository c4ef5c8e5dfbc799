#include "api/arguments.hpp"

#include <limits>

#include "base/error.hpp"
#include "base/text.hpp"
#include "game/replay.hpp"
#include "runtime/native_engine.hpp"
#include "system/machine.hpp"
#include "system/resources.hpp"

namespace kaeshi::impl {

void checkRange(std::string_view name, std::int64_t value, std::int64_t least, std::int64_t most) {
  if (value >= least && value <= most) return;
  throw Error(std::string(name) + " must be from " + std::to_string(least) + " to " +
              std::to_string(most) + ", not " + std::to_string(value));
}

void checkDiscs(Position position) {
  const Bitboard both = position.player & position.opponent;
  if (both != 0) throw Error("both sides have a disc on " + moveName(firstSquare(both)));
}

void checkLimits(const Limits& limits) {
  if (limits.depth) checkRange("depth", *limits.depth, 1, kSquares);
  checkRange("solve_empties", limits.solveEmpties, 0, kSquares);
  if (limits.nodes == 0U) throw Error("nodes must be a positive number");
  if (limits.seconds && !(*limits.seconds > 0)) throw Error("seconds must be a positive number");
  checkRange("lines", limits.lines, 1, kEveryMove);
}

Square checkedMove(std::string_view name) {
  if (const std::optional<Square> move = parseMove(compacted(name))) return *move;
  throw Error(excerpt(name) + " is not a move");
}

EngineOptions checkedOptions(std::optional<int> threads, std::optional<int> hashMegabytes,
                             const std::optional<std::filesystem::path>& weightsFile) {
  EngineOptions options{.threads = threads.value_or(std::min(availableCores(), kMaxThreads))};
  checkRange("threads", options.threads, 1, kMaxThreads);
  if (hashMegabytes) {
    checkRange("hash_megabytes", *hashMegabytes, 1, std::numeric_limits<int>::max());
    options.hashMegabytes = *hashMegabytes;
  } else {
    options.hashMegabytes = Resources::own().hashMegabytes(options.hashMegabytes);
  }
  if (weightsFile) options.weights = loadWeights(*weightsFile);
  return nativeOptions(options);
}

SparringPartner ratedLevel(int level, std::uint64_t seed) {
  return {level, nativeOptions({.hashMegabytes = kRatedHashMegabytes}), seed};
}

Board playChecked(const Board& board, Square move) {
  return replayMove(board, move, board.toMove).board;
}

}  // namespace kaeshi::impl
