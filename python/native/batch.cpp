#include "batch.hpp"

#include <cmath>

#include "api/arguments.hpp"
#include "api/classic_board.hpp"
#include "base/error.hpp"
#include "base/parallel.hpp"
#include "bulk/labeller.hpp"
#include "core/rules.hpp"
#include "core/symmetry.hpp"
#include "human/levels.hpp"
#include "human/predictor.hpp"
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

// So that a bad last row is refused before hours are spent on the others.
void checkRows(const Batch& batch) {
  forEachRow(batch, bestRules, [](const Rules&, std::size_t, Position) {});
}

template <typename Item, typename Figure>
void fillRows(const Batch& batch, std::span<Item> items, const Figure& figureOf) {
  forEachRow(batch, bestRules, [&](const Rules&, std::size_t row, Position position) {
    items[row] = static_cast<Item>(figureOf(position));
  });
}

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

void Batch::finalScores(std::span<std::int8_t> scores) const {
  fillRows(*this, scores, [](Position position) { return position.finalScore(); });
}

void Batch::empties(std::span<std::int8_t> counts) const {
  fillRows(*this, counts, [](Position position) { return position.emptyCount(); });
}

void Batch::transform(std::span<const std::int64_t> symmetries, std::span<Position> images) const {
  forEachRow(*this, bestRules, [&](const Rules&, std::size_t row, Position position) {
    images[row] = impl::transform(position, static_cast<Symmetry>(symmetries[row]));
  });
}

void Batch::canonicalSymmetries(std::span<std::uint8_t> symmetries) const {
  fillRows(*this, symmetries, [](Position position) { return canonical(position).symmetry; });
}

void Batch::predict(int level, std::span<PerMove> chances) const {
  const int discsLost = describeLevel(level).discsLostPerGame;
  checkRows(*this);
  const auto makePredictor = [&](int /*thread*/) { return Predictor(options); };
  const auto predictRow = [&](Predictor& predictor, std::size_t row) {
    if (stop.stop_requested()) return;
    for (const auto& [move, chance] : predictor.chances(positions[row], discsLost)) {
      chances[row][move] = static_cast<float>(chance);
    }
  };
  forEachIndex(options.threads, positions.size(), makePredictor, predictRow);
}

void Batch::search(const Limits& limits, bool independent, const BatchLabels& labels) const {
  checkRows(*this);
  if (positions.empty()) return;

  const auto label = [&](auto& searcher, std::size_t row) {
    if (stop.stop_requested()) return;
    const Result result = searcher.search(positions[row], limits, stop);
    labels.scores[row] = static_cast<float>(result.best().score);
    labels.moves[row] = static_cast<std::uint8_t>(result.best().move);
    labels.exact[row] = result.exact();
    if (labels.moveScores.empty()) return;
    labels.moveScores[row].fill(NAN);
    for (const Line& line : result.lines) {
      if (line.move != kNoMove) labels.moveScores[row][line.move] = static_cast<float>(line.score);
    }
  };
  if (independent) {
    const auto makeLabeller = [&](int /*thread*/) { return Labeller::independent(options); };
    return forEachIndex(Labeller::threadsFor(options, limits), positions.size(), makeLabeller,
                        label);
  }
  // Threads lose nothing on separate positions, so they share one only when there are too few.
  const int engines = static_cast<int>(std::min<std::size_t>(options.threads, positions.size()));
  const auto makeEngine = [&](int /*thread*/) { return Engine(shareOf(options, engines)); };
  forEachIndex(engines, positions.size(), makeEngine, label);
}

}  // namespace kaeshi::impl
