#include "batch.hpp"

#include "api/arguments.hpp"
#include "api/classic_board.hpp"
#include "base/error.hpp"
#include "base/parallel.hpp"
#include "core/rules.hpp"
#include "search/engine_share.hpp"

namespace kaeshi::impl {
namespace {

// Calls job(tool, row, position) for each row, once its position has been checked.
template <typename MakeTool, typename Job>
void forEachRow(const Batch& batch, const MakeTool& makeTool, const Job& job) {
  const auto runChunk = [&](auto& tool, std::size_t chunk) {
    if (batch.stop.stop_requested()) return;
    std::size_t row = chunk * kRowsPerChunk;
    const std::size_t end = std::min(row + kRowsPerChunk, batch.positions.size());
    try {
      for (; row < end; ++row) {
        const Position position = batch.positions[row];
        checkDiscs(position);
        job(tool, row, position);
      }
    } catch (const Error& error) {
      throw Error("position " + std::to_string(row) + ": " + error.what());
    }
  };
  const std::size_t chunks = (batch.positions.size() + kRowsPerChunk - 1) / kRowsPerChunk;
  forEachIndex(batch.options.threads, chunks, makeTool, runChunk);
}

Rules bestRules(int /*thread*/) { return rulesFor(activeCpuPath()); }

Position positionAfter(const Rules& rules, Position position, std::int64_t move) {
  if (move >= 0 && move < kSquares && contains(position.empties(), move)) {
    const Bitboard flipped = rules.flips(position, move);
    if (flipped != 0) return position.played(move, flipped);
  }
  if (move == kPass && mustPass(position)) return position.passed();
  // Games that end early can then stay in the batch.
  if (move == kNoMove && isGameOver(position)) return position;
  checkRange("a move", move, 0, kNoMove);
  throw Error((move == kNoMove ? "NO_MOVE" : moveName(move)) + " is illegal");
}

}  // namespace

void Batch::legalMoves(std::span<Bitboard> masks) const {
  forEachRow(*this, bestRules, [&](const Rules& rules, std::size_t row, Position position) {
    masks[row] = rules.legalMoves(position);
  });
}

void Batch::play(std::span<const std::int64_t> moves, std::span<Position> after) const {
  forEachRow(*this, bestRules, [&](const Rules& rules, std::size_t row, Position position) {
    after[row] = positionAfter(rules, position, moves[row]);
  });
}

void Batch::patterns(std::span<PatternStates> states) const {
  const ClassicKernels& kernels = KAESHI_FOR_PATH(activeCpuPath(), kClassicKernels);
  const auto makeFrame = [](int /*thread*/) { return ClassicFrame{}; };
  forEachRow(*this, makeFrame, [&](ClassicFrame& frame, std::size_t row, Position position) {
    frame.discs = {position.player, position.opponent};
    kernels.refreshPatterns(frame);
    std::copy_n(frame.patterns.lanes.begin(), states[row].size(), states[row].begin());
  });
}

void Batch::evaluate(std::span<float> scores) const {
  EngineOptions evaluator = options;
  evaluator.threads = 1;
  evaluator.hashMegabytes = 0;
  const auto makeEngine = [&](int /*thread*/) { return Engine(evaluator); };
  forEachRow(*this, makeEngine, [&](const Engine& engine, std::size_t row, Position position) {
    scores[row] = static_cast<float>(engine.evaluate(position));
  });
}

void Batch::search(const Limits& limits, std::span<float> scores, std::span<std::uint8_t> moves,
                   std::span<bool> exact) const {
  // A bad last row is refused before hours are spent on the others.
  forEachRow(*this, bestRules, [](const Rules&, std::size_t, Position) {});
  if (positions.empty()) return;

  // Threads lose nothing on separate positions, so they share one only when there are too few.
  const int engines = static_cast<int>(std::min<std::size_t>(options.threads, positions.size()));
  const auto makeEngine = [&](int /*thread*/) { return Engine(shareOf(options, engines)); };
  forEachIndex(engines, positions.size(), makeEngine, [&](Engine& engine, std::size_t row) {
    if (stop.stop_requested()) return;
    const Result result = engine.search(positions[row], limits, stop);
    scores[row] = static_cast<float>(result.best().score);
    moves[row] = static_cast<std::uint8_t>(result.best().move);
    exact[row] = result.exact();
  });
}

}  // namespace kaeshi::impl
