#pragma once

#include <optional>
#include <span>
#include <string>
#include <vector>

#include "core/board.hpp"

namespace kaeshi::impl {

// One side's time at the start of the game, in seconds.
struct GameClock {
  double main = 0;
  double increment = 0;
  double grace = 0;

  bool operator==(const GameClock&) const = default;
};

enum class Ending : std::uint8_t { Normal, Resigned, Timeout, Agreed };

struct GameResult {
  std::optional<Color> winner;  // none for a draw
  std::optional<double>
      margin;  // the winner's lead in discs, where known; komi makes it fractional
  Ending ending = Ending::Normal;

  static GameResult fromBlackLead(double lead, Ending ending = Ending::Normal);
  [[nodiscard]] std::optional<double> blackLead() const;

  bool operator==(const GameResult&) const = default;
};

struct Player {
  std::string name;
  std::optional<double> rating;
  std::optional<GameClock> clock;

  bool operator==(const Player&) const = default;
};

// All text is UTF-8, and empty where unknown. It is the user's: escape it wherever it is shown.
struct GameInfo {
  Player black;
  Player white;
  std::string event;
  std::string site;
  std::string round;
  std::string date;  // YYYY, YYYY-MM or YYYY-MM-DD; one that cannot be understood stays as written
  std::string time;  // hh:mm:ss
  std::optional<double> komi;                // taken from Black's lead
  std::optional<int> theoreticalBlackDiscs;  // WTHOR's: under perfect play from 24 empties
  std::optional<GameResult> result;          // as recorded; see Game::result
  std::optional<Color> seat;                 // the side that the user played
  std::optional<int> level;  // of the sparring partner; a file may give any number from 1
  int dealtMoves = 0;  // the first discs were placed by a dealt opening, and chosen by neither side

  bool operator==(const GameInfo&) const = default;
};

using NodeId = int;
constexpr NodeId kRoot = 0;
constexpr NodeId kNoNode = -1;

struct Notes {
  std::string comment;
  std::optional<double> eval;     // in discs, for the side that made the move
  std::optional<double> seconds;  // spent on the move

  bool operator==(const Notes&) const = default;
};

struct GameNode {
  Square move = kNoMove;  // kNoMove at the root; every pass has a node
  Board board;            // after the move
  NodeId parent = kNoNode;
  NodeId firstChild = kNoNode;  // the main continuation
  NodeId nextSibling = kNoNode;
  Notes notes;  // the root's comment is about the whole game
};

// A tree of legal moves from any start. No line is longer than 128 nodes, as each move fills a
// square and two passes never follow each other.
class Game {
 public:
  explicit Game(const Board& start = {});
  // Passes may be left out. Throws Error as play() does.
  static Game fromMoves(std::span<const Square> moves, const Board& start = {});

  GameInfo info;

  [[nodiscard]] const Board& start() const { return node(kRoot).board; }
  // The ids are 0 to size() - 1, parents before children. play() keeps ids but not references.
  [[nodiscard]] int size() const { return static_cast<int>(nodes_.size()); }
  [[nodiscard]] const GameNode& node(NodeId id) const { return nodes_[id]; }
  Notes& notes(NodeId id) { return nodes_[id].notes; }
  [[nodiscard]] std::vector<NodeId> children(NodeId id) const {
    return siblingsFrom(node(id).firstChild);
  }

  // Replays `move` after `from` and returns its node: the existing one, or a new last variation.
  // A forced pass that was left out is put in. Throws Error with the move's number and the legal
  // moves, leaving the game as it was.
  NodeId play(NodeId from, Square move, std::optional<Color> side = {});
  // Makes the line through `id` the main line.
  void promote(NodeId id);
  // Makes `id` the end of the main line. The lines that follow it are kept, as continuations.
  void endAt(NodeId id);
  // The first node of each line that was tried after the game's end. None is a child of last().
  [[nodiscard]] std::vector<NodeId> continuations() const { return siblingsFrom(continuation_); }

  // Both leave out the root, and hold the passes.
  [[nodiscard]] std::vector<NodeId> mainLine() const { return lineTo(last()); }
  [[nodiscard]] std::vector<NodeId> lineTo(NodeId id) const;
  [[nodiscard]] std::vector<Square> movesTo(NodeId id) const;
  // The end of the main line, where the side to move may have to pass.
  [[nodiscard]] NodeId last() const;
  [[nodiscard]] const Board& lastBoard() const { return node(last()).board; }
  // The discs placed from the start up to and including `id`.
  [[nodiscard]] int moveNumber(NodeId id) const;
  [[nodiscard]] bool hasVariations() const;

  // The board's verdict, less komi, if the main line is played out and was not lost on time or
  // by resigning; otherwise the recorded result, if any.
  [[nodiscard]] std::optional<GameResult> result() const;

 private:
  NodeId child(NodeId parent, Square move, const Board& board);
  [[nodiscard]] std::vector<NodeId> siblingsFrom(NodeId first) const;
  void rejoinContinuations();

  std::vector<GameNode> nodes_;
  NodeId continuation_ = kNoNode;
};

}  // namespace kaeshi::impl
