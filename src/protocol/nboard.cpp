#include "protocol/nboard.hpp"

#include <fmt/core.h>

#include <cmath>
#include <limits>
#include <ostream>

#include "base/error.hpp"
#include "base/text.hpp"
#include "core/symmetry.hpp"
#include "formats/reader.hpp"
#include "protocol/words.hpp"
#include "search/summary.hpp"

namespace kaeshi::impl {
namespace {

constexpr int kLargestInteger = std::numeric_limits<int>::max();

std::string nboardMove(Square move) {
  if (move >= kPass) return "PA";
  return {static_cast<char>('A' + columnOf(move)), static_cast<char>('1' + rowOf(move))};
}

std::string nboardEval(double discs) {
  // Adding zero turns -0.00 into 0.00.
  return fmt::format("{:.2f}", std::round(discs * 100) / 100 + 0.0);
}

std::string nboardDepth(const Line& line) {
  if (line.proof == Proof::Exact) return "100%";
  if (line.proof == Proof::Outcome) return "100%W";
  if (line.proof == Proof::Selective) return fmt::format("{}@{}%", line.depth, line.confidence);
  return std::to_string(line.depth);
}

// `source` is "search" or "book".
std::string hintReport(std::string_view source, const Line& line) {
  std::string pv = nboardMove(line.move);
  for (std::size_t ply = 1; ply < line.pv.size(); ++ply) pv += nboardMove(line.pv[ply]);
  return fmt::format("{} {} {} 0 {}", source, pv, nboardEval(line.score), nboardDepth(line));
}

class NBoardSession : public Protocol {
 public:
  NBoardSession(const ThinkerOptions& options, std::ostream& output)
      : thinker_(options), output_(output), clocks_(thinker_.ownClock()) {}

  [[nodiscard]] Urgency urgencyOf(std::string_view line) const override {
    CommandWords words(line);
    const std::string name = words.keyword();
    if (name == "ping" || name == "quit") return Urgency::Interrupts;
    const bool supersedes = name == "go" || name == "hint" || name == "analyze" || name == "move" ||
                            (name == "set" && words.keyword() == "game");
    return supersedes ? Urgency::Supersedes : Urgency::Waits;
  }

  [[nodiscard]] bool isLast(std::string_view line) const override {
    return CommandWords(line).keyword() == "quit";
  }

  void execute(const ClientCommand& command) override {
    CommandWords words(command.line);
    std::string name = words.keyword();
    if (name == "set") name += " " + words.keyword();
    try {
      dispatch(name, words, command);
    } catch (const std::exception& error) {
      send(fmt::format("status {} refused: {}", name, printable(error.what())));
    }
  }

 private:
  // The protocol has unknown commands ignored.
  void dispatch(const std::string& name, CommandWords& words, const ClientCommand& command) {
    if (name == "nboard") {
      send("set myname Kaeshi");
    } else if (name == "set depth") {
      thinker_.setDepth(std::min(words.integer(1, kLargestInteger), kSquares));
    } else if (name == "set contempt") {
      thinker_.setDrawScoreForBlack(words.integer(-kLargestInteger, kLargestInteger));
    } else if (name == "set game") {
      setGame(readGame(words.rest()));
    } else if (name == "move") {
      move(words.next());
    } else if (name == "go") {
      go(command);
    } else if (name == "hint") {
      hint(std::min(words.integer(1, kLargestInteger), kEveryMove), command);
    } else if (name == "analyze") {
      analyze(command);
    } else if (name == "ping") {
      send(fmt::format("pong {}", words.rest().empty() ? "0" : printable(words.next())));
    } else if (name == "learn") {
      learn();
    }
  }

  void send(const std::string& line) { output_ << line + '\n' << std::flush; }

  void sendNodes(const Result& result) {
    send(fmt::format("nodestats {} {:.3f}", result.nodes, result.seconds));
  }

  void setGame(Game game) {
    thinker_.stopPondering();
    game_ = std::move(game);
    thoughtSeconds_.reset();
    clocks_ = ClockPair(thinker_.ownClock());
    if (thinker_.ownClock()) return;
    for (const Color side : {Color::Black, Color::White}) {
      const auto& clock = (side == Color::Black ? game_.info.black : game_.info.white).clock;
      if (!clock || (clock->main <= 0 && clock->increment <= 0)) continue;
      clocks_[side] = Timekeeper({.main = clock->main > 0 ? clock->main : clock->increment,
                                  .increment = clock->increment});
    }
    for (const NodeId id : game_.mainLine()) chargeMove(id, game_.node(id).notes.seconds);
  }

  // `square[/eval[/seconds]]`
  void move(std::string_view word) {
    std::vector<std::string_view> fields = splitAt(word, '/');
    fields.resize(3);
    const NodeId id = game_.play(game_.last(), moveInWord(fields[0]));
    const std::optional<double> reported = parseNumber(fields[2]);
    chargeMove(id, reported >= 0 && !thinker_.ownClock() ? reported : thoughtSeconds_);
    thoughtSeconds_.reset();
  }

  void chargeMove(NodeId id, std::optional<double> seconds) {
    if (seconds) clocks_.charge(other(game_.node(id).board.toMove), *seconds);
  }

  void go(const ClientCommand& command) {
    const Board board = game_.lastBoard();
    const auto [result, fromBook] =
        thinker_.chooseMove(board, clocks_[board.toMove], command, [&](const Result& soFar) {
          // Faster stages than this are not worth the client's attention, or our time.
          constexpr double kQuietSeconds = 0.1;
          if (soFar.seconds < kQuietSeconds) return;
          const Line best = summaryOf(soFar);
          send(fmt::format("status Thinking: {} {} at depth {}", nboardMove(best.move),
                           nboardEval(best.score), nboardDepth(best)));
          sendNodes(soFar);
        });
    const Line& best = result.best();
    const double seconds = command.secondsElapsed();
    thoughtSeconds_ = thoughtSeconds_.value_or(0) + seconds;
    sendNodes(result);
    send(fromBook ? "status Book move" : "status");
    send(fmt::format("=== {}/{}/{:.3f}", nboardMove(best.move), nboardEval(best.score), seconds));
    if (best.move != kNoMove) thinker_.ponder(play(board.position, best.move));
  }

  void hint(int count, const ClientCommand& command) {
    const Position position = game_.lastBoard().position;
    if (isGameOver(position)) return send("status The game is over");
    Bitboard unscored = legalMoves(position);
    for (const Line& line : thinker_.bookHints(game_.lastBoard(), count)) {
      send(hintReport("book", line));
      if (line.move != kPass) unscored &= ~mirrorImages(position, line.move);
      if (--count == 0 || unscored == 0) return send("status");
    }
    std::vector<std::string> shown;
    const auto show = [&](const Result& result) {
      std::vector<std::string> reports;
      reports.reserve(result.lines.size());
      for (const Line& line : result.lines) reports.push_back(hintReport("search", line));
      if (reports != shown) {
        for (const std::string& report : reports) send(report);
        shown = std::move(reports);
      }
      sendNodes(result);
    };
    send("status Analysing");
    show(thinker_.hints(position, count, command, show, unscored));
    send("status");
  }

  // The client waits for `learned`, whatever happens.
  void learn() {
    try {
      if (!thinker_.learn(game_))
        send("status Start Kaeshi with --book FILE to keep what it learns");
    } catch (const std::exception&) {
      send("learned");
      throw;
    }
    send("learned");
  }

  // From the end backwards, so that each search builds on those of the later positions.
  void analyze(const ClientCommand& command) {
    send("status Analysing the game");
    NodeId id = game_.last();
    for (auto movesMade = std::ssize(game_.mainLine()); movesMade >= 0; --movesMade) {
      const Board& board = game_.node(id).board;
      const double score = thinker_.hints(board.position, 1, command).best().score;
      if (command.superseded.stop_requested()) break;
      send(fmt::format("analysis {} {}", movesMade,
                       nboardEval(board.toMove == Color::Black ? score : -score)));
      id = game_.node(id).parent;
    }
    send("status");
  }

  Thinker thinker_;
  std::ostream& output_;
  Game game_;
  ClockPair clocks_;
  // Spent on `go` in the current position, and charged when a move is made.
  std::optional<double> thoughtSeconds_;
};

}  // namespace

void runNBoard(const ThinkerOptions& options, std::istream& input, std::ostream& output) {
  NBoardSession session(options, output);
  runCommandLoop(input, session);
}

}  // namespace kaeshi::impl
