#include "protocol/thinker.hpp"

#include <algorithm>

#include "book/grower.hpp"

namespace kaeshi::impl {
namespace {

constexpr double kSecondsWithoutLimits = 1;
// An abandoned game must not keep the processor busy for ever.
constexpr double kLongestPonderSeconds = 120;
// Solving this many empties more than the depth costs about as much as the midgame search does.
constexpr int kSolveReach = 6;
constexpr std::size_t kLearningHashMegabytes = 32;

}  // namespace

Thinker::Thinker(const ThinkerOptions& options)
    : options_(options), engine_(options.engine), random_(options.seed) {}

std::optional<Timekeeper> Thinker::ownClock() const {
  if (!options_.gameSeconds) return std::nullopt;
  return Timekeeper({.main = *options_.gameSeconds});
}

Limits Thinker::depthLimits() const {
  const int depth = options_.depth.value_or(0);
  return {.depth = options_.depth, .solveEmpties = depth + std::min(depth, kSolveReach)};
}

ChosenMove Thinker::chooseMove(const Board& board, const std::optional<Timekeeper>& clock,
                               const ClientCommand& command, const ProgressCallback& onProgress) {
  const Position position = board.position;
  // Before the time is read, so that the wait for it is counted.
  stopPondering();
  const double late = command.secondsElapsed();
  Limits limits = depthLimits();
  if (options_.moveSeconds || (!clock && !limits.depth)) {
    limits.seconds =
        searchSecondsWithin(options_.moveSeconds.value_or(kSecondsWithoutLimits) - late);
  }
  if (clock) clock->narrow(limits, position.emptyCount(), late);

  options_.book.drawScore = board.toMove == Color::Black ? drawScoreForBlack_ : -drawScoreForBlack_;
  const std::optional<BookMove> known = drawBookMove(options_.book, position, random_);
  Result result;
  if (!known || mightProve(position, limits)) {
    result = engine_.search(position, limits, command.interrupted, onProgress);
    if (!known || isProved(result.best())) return {result};
  }
  result.lines = {{known->move, known->score}};
  return {result, true};
}

Result Thinker::hints(Position position, int count, const ClientCommand& command,
                      const ProgressCallback& onProgress, Bitboard moves) {
  stopPondering();
  Limits limits = depthLimits();
  limits.lines = count;
  limits.moves = moves;
  if (!limits.depth) limits.seconds = options_.moveSeconds.value_or(kSecondsWithoutLimits);
  return engine_.search(position, limits, command.superseded, onProgress);
}

std::vector<Line> Thinker::bookHints(Position position, int count) const {
  const Book* book = options_.book.book.get();
  if (book == nullptr || mightProve(position, depthLimits())) return {};
  const BookAnswer answer = book->lookUp(position).value_or(BookAnswer{});
  std::vector<Line> lines;
  for (int rank = 0; rank < count && rank < std::ssize(answer.moves); ++rank) {
    const BookMove& move = answer.moves[rank];
    if (!move.linked) continue;
    lines.push_back({.move = move.move,
                     .score = move.score,
                     .depth = answer.depth,
                     .pv = book->line(position, move.move)});
  }
  return lines;
}

bool Thinker::learn(const Game& game) {
  if (!options_.book.book) return false;
  stopPondering();
  // Read afresh, since another program may have added to the file.
  const std::optional<std::string>& file = options_.bookFile;
  BookDraft draft(*(file ? Book::open(*file) : options_.book.book));
  EngineOptions engine = options_.engine;
  engine.hashMegabytes = std::min(engine.hashMegabytes, kLearningHashMegabytes);
  // Learning cannot be interrupted, so its depth is capped.
  BookGrower grower(draft, engine,
                    std::min(options_.depth.value_or(kDefaultBookDepth), kDefaultBookDepth));
  grower.learn(game, kDefaultBookPlies);
  grower.mendLeaves();
  if (file) draft.save(*file);
  options_.book.book = file ? Book::open(*file) : Book::fromBytes(draft.encode(), "the book");
  return file.has_value();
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
