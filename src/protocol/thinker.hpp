#pragma once

#include "base/parallel.hpp"
#include "book/choice.hpp"
#include "game/game.hpp"
#include "human/sparring.hpp"
#include "protocol/command_loop.hpp"
#include "protocol/timekeeper.hpp"
#include "search/engine.hpp"

namespace kaeshi::impl {

struct ThinkerOptions {
  EngineOptions engine{};
  std::optional<int> depth{};
  std::optional<std::uint64_t> nodes{};
  // Moves are this sparring level's, whatever the depth. Hints are still the engine's.
  std::optional<int> level{};
  std::optional<double> moveSeconds{};
  std::optional<double> gameSeconds{};
  bool ponder = false;
  BookPlay book{};
  // Where the book came from, and where what it learns is kept.
  std::optional<std::string> bookFile{};
  std::uint64_t seed = 0;
};

// The engine as both protocols see it: where moves and hints come from, and under which limits.
class Thinker {
 public:
  explicit Thinker(const ThinkerOptions& options);

  void setDepth(int depth) { options_.depth = depth; }
  void setDrawScoreForBlack(double discs) { drawScoreForBlack_ = discs; }
  // A full clock, if the engine was told to time itself.
  [[nodiscard]] std::optional<Timekeeper> ownClock() const;

  // The caller charges the clock, since only it knows whether the move gets played.
  ChosenMove chooseMove(const Board& board, const std::optional<Timekeeper>& clock,
                        const ClientCommand& command, const ProgressCallback& onProgress = {});
  // The best `count` of `moves`, by search.
  Result hints(Position position, int count, const ClientCommand& command,
               const ProgressCallback& onProgress = {}, Bitboard moves = kAllSquares);
  // The links among the book's best `count` moves; none where a search might prove the score.
  [[nodiscard]] std::vector<Line> bookHints(const Board& board, int count) const;
  // Adds the game's opening to the book. False if there is no file to keep it in.
  bool learn(const Game& game);

  // If pondering is on, fills the hash table from the opponent's position until the next search.
  void ponder(Position position);
  void stopPondering();

 private:
  [[nodiscard]] Limits depthLimits() const;
  [[nodiscard]] BookPlay bookFor(Color mover) const;
  ChosenMove levelMove(SparringPartner& partner, Position position, const Limits& limits,
                       const std::stop_token& stop, const ProgressCallback& onProgress);

  ThinkerOptions options_;
  Engine engine_;
  Random random_;
  std::optional<SparringPartner> partner_;
  double drawScoreForBlack_ = 0;
  SerialQueue pondering_;
};

}  // namespace kaeshi::impl
