#include "protocol/thinker.hpp"

#include <algorithm>

#include "book/book_file.hpp"
#include "book/grower.hpp"
#include "search/solve_reach.hpp"
#include "study/sparring_book.hpp"

namespace kaeshi::impl {
namespace {

constexpr double kSecondsWithoutLimits = 1;
// An abandoned game must not keep the processor busy for ever.
constexpr double kLongestPonderSeconds = 120;
constexpr std::size_t kLearningHashMegabytes = 32;

}  // namespace

Thinker::Thinker(const ThinkerOptions& options)
    : options_(options), engine_(options.engine), random_(options.seed) {
  if (options.level) {
    BookPlay book = sparringPlay(options.book.book);
    book.variety = std::max(book.variety, options.book.variety);
    partner_.emplace(*options.level, options.engine, options.seed, sparringBook(book), &engine_);
  }
}

std::optional<Timekeeper> Thinker::ownClock() const {
  if (!options_.gameSeconds) return std::nullopt;
  return Timekeeper({.main = *options_.gameSeconds});
}

Limits Thinker::depthLimits() const {
  return {.depth = options_.depth,
          .solveEmpties = emptiesSolvedAt(options_.depth.value_or(0), kPlayReach),
          .nodes = options_.nodes};
}

BookPlay Thinker::bookFor(Color mover) const {
  BookPlay play = options_.book;
  play.drawScore = mover == Color::Black ? drawScoreForBlack_ : -drawScoreForBlack_;
  return play;
}

ChosenMove Thinker::chooseMove(const Board& board, const std::optional<Timekeeper>& clock,
                               const ClientCommand& command, const ProgressCallback& onProgress) {
  const Position position = board.position;
  // Before the time is read, so that the wait for it is counted.
  stopPondering();
  const double late = command.secondsElapsed();
  Limits limits = depthLimits();
  if (options_.moveSeconds || (!clock && !limits.depth && !limits.nodes && !partner_)) {
    limits.seconds =
        searchSecondsWithin(options_.moveSeconds.value_or(kSecondsWithoutLimits) - late);
  }
  if (clock) clock->narrow(limits, position.emptyCount(), late);
  if (partner_) return levelMove(*partner_, position, limits, command.interrupted, onProgress);
  return bookOrSearch(bookFor(board.toMove), random_, engine_, position, limits,
                      command.interrupted, onProgress);
}

ChosenMove Thinker::levelMove(SparringPartner& partner, Position position, const Limits& limits,
                              const std::stop_token& stop, const ProgressCallback& onProgress) {
  SparringTime time = kRatedTime;
  if (limits.seconds || limits.clock || limits.nodes) {
    time = {limits.seconds, limits.clock, limits.nodes};
  }
  Result seen;
  const Square move = partner.chooseMove(position, time, stop, [&](const Result& soFar) {
    seen = soFar;
    if (onProgress) onProgress(soFar);
  });
  std::erase_if(seen.lines, [&](const Line& line) { return line.move != move; });
  if (!seen.lines.empty()) return {seen};
  // The level did not score its move, but a client expects a score with it.
  const Bitboard only = move < kSquares ? bit(move) : kAllSquares;
  return {engine_.search(position, {.depth = 2, .moves = only})};
}

Result Thinker::hints(Position position, int count, const ClientCommand& command,
                      const ProgressCallback& onProgress, Bitboard moves) {
  stopPondering();
  Limits limits = depthLimits();
  limits.lines = count;
  limits.moves = moves;
  if (!limits.depth) limits.seconds = options_.moveSeconds;
  if (!limits.depth && !limits.nodes && !limits.seconds) limits.seconds = kSecondsWithoutLimits;
  return engine_.search(position, limits, command.superseded, onProgress);
}

std::vector<Line> Thinker::bookHints(const Board& board, int count) const {
  return bookLines(bookFor(board.toMove), board.position, depthLimits(), count);
}

bool Thinker::learn(const Game& game) {
  if (!options_.book.book) return false;
  stopPondering();
  // Read afresh, since another program may have added to the file.
  std::optional<BookFile> file;
  if (options_.bookFile) file.emplace(*options_.bookFile);
  BookDraft draft = file ? file->load() : BookDraft(*options_.book.book);
  EngineOptions engine = options_.engine;
  engine.hashMegabytes = std::min(engine.hashMegabytes, kLearningHashMegabytes);
  // Learning cannot be interrupted, so its depth is capped.
  const int depth = std::min(options_.depth.value_or(kDefaultBookDepth), kDefaultBookDepth);
  BookGrower grower(draft, engine, depthToExtend(draft, depth));
  grower.learn(game, kDefaultBookPlies);
  grower.mendLeaves();
  if (file) file->save(draft);
  options_.book.book =
      file ? Book::open(*options_.bookFile) : Book::fromBytes(draft.encode(), "the book");
  return file.has_value();
}

void Thinker::ponder(Position position) {
  // The lower levels search with an engine of their own.
  if (!options_.ponder || options_.level.value_or(kTopLevel) < kTopLevel) return;
  stopPondering();
  Limits limits = depthLimits();
  // Our next search starts one ply further on.
  if (limits.depth) ++*limits.depth;
  ++limits.solveEmpties;
  limits.seconds = kLongestPonderSeconds;
  pondering_.add([this, position, limits](const std::stop_token& stop) {
    engine_.search(position, limits, stop);
  });
}

void Thinker::stopPondering() {
  pondering_.stopAll();
  pondering_.wait();
}

}  // namespace kaeshi::impl
