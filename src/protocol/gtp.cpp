#include "protocol/gtp.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <functional>
#include <limits>
#include <map>
#include <ostream>
#include <utility>

#include "base/error.hpp"
#include "base/text.hpp"
#include "formats/reader.hpp"
#include "game/replay.hpp"
#include "protocol/gtp_time.hpp"
#include "protocol/words.hpp"
#include "system/files.hpp"

namespace kaeshi::impl {
namespace {

constexpr int kLargestGtpNumber = std::numeric_limits<int>::max();

// `[id] name arguments [# comment]`
struct GtpLine {
  explicit GtpLine(std::string_view line)
      : arguments(line.substr(0, line.find('#'))), name(arguments.keyword()) {
    if (std::ranges::all_of(name, isDigit)) {
      id = std::exchange(name, arguments.keyword());
    }
  }

  CommandWords arguments;
  std::string name;
  std::string id;
};

Color nextColor(CommandWords& words) {
  const std::string word = words.keyword();
  if (word == "b" || word == "black") return Color::Black;
  if (word == "w" || word == "white") return Color::White;
  throw Error(excerpt(word) + " is not a colour");
}

std::string gtpDiagram(const Board& board) {
  const std::string cells = toString(board);
  std::string text = "\n  a b c d e f g h";
  for (Square square = 0; square < kSquares; ++square) {
    if (columnOf(square) == 0) text += fmt::format("\n{}", rowOf(square) + 1);
    text += {' ', cells[square]};
  }
  return text + fmt::format("\nBlack (X) {}, White (O) {}; {}", count(board.discs(Color::Black)),
                            count(board.discs(Color::White)),
                            isGameOver(board.position)
                                ? "the game is over"
                                : fmt::format("{} to move", colorTitle(board.toMove)));
}

class GtpSession : public Protocol {
 public:
  GtpSession(const ThinkerOptions& options, std::string_view version, std::ostream& output)
      : thinker_(options), version_(version), output_(output), clocks_(thinker_.ownClock()) {}

  [[nodiscard]] Urgency urgencyOf(std::string_view line) const override {
    return line.starts_with("# interrupt") ? Urgency::Interrupts : Urgency::Waits;
  }

  [[nodiscard]] bool isLast(std::string_view line) const override {
    return GtpLine(line).name == "quit";
  }

  void execute(const ClientCommand& command) override {
    GtpLine line(command.line);
    if (line.name.empty() && line.id.empty()) return;
    std::string reply;
    try {
      const auto handler = handlers().find(line.name);
      if (handler == handlers().end()) throw Error("unknown command");
      reply = "=" + line.id + " " + handler->second(*this, {line.arguments, command});
    } catch (const std::exception& error) {
      reply = "?" + line.id + " " + printable(error.what());
    }
    output_ << reply + "\n\n" << std::flush;
  }

 private:
  struct Call {
    CommandWords& arguments;
    const ClientCommand& command;
  };
  // Returns the reply, or throws Error before it has changed anything.
  using Handler = std::function<std::string(GtpSession&, Call)>;

  static Handler fixedReply(const char* reply) {
    return [reply](GtpSession&, Call) { return reply; };
  }

  static const std::map<std::string, Handler>& handlers() {
    static const std::map<std::string, Handler> table = {
        {"boardsize", boardSize},
        {"clear_board", &GtpSession::clearBoard},
        {"final_score", &GtpSession::finalScore},
        {"genmove", &GtpSession::genMove},
        {"gogui-interrupt", fixedReply("")},
        {"known_command", knownCommand},
        {"komi", fixedReply("")},
        {"list_commands", listCommands},
        {"list_games", fixedReply("Othello")},
        {"loadsgf", &GtpSession::loadSgf},
        {"name", fixedReply("Kaeshi")},
        {"play", &GtpSession::playMove},
        {"protocol_version", fixedReply("2")},
        {"quit", fixedReply("")},
        {"reg_genmove", &GtpSession::suggestMove},
        {"set_game", setGame},
        {"showboard", [](GtpSession& session, Call) { return gtpDiagram(session.board()); }},
        {"time_left", &GtpSession::timeLeft},
        {"time_settings", &GtpSession::timeSettings},
        {"undo", &GtpSession::undo},
        {"version", [](GtpSession& session, Call) { return session.version_; }},
    };
    return table;
  }

  static std::string knownCommand(GtpSession& /*session*/, Call call) {
    return handlers().contains(call.arguments.keyword()) ? "true" : "false";
  }

  static std::string listCommands(GtpSession& /*session*/, Call /*call*/) {
    std::string names;
    for (const auto& [name, handler] : handlers()) names += (names.empty() ? "" : "\n") + name;
    return names;
  }

  static std::string boardSize(GtpSession& /*session*/, Call call) {
    if (call.arguments.next() != "8") throw Error("unacceptable size");
    return {};
  }

  static std::string setGame(GtpSession& /*session*/, Call call) {
    if (call.arguments.keyword() != "othello") throw Error("unsupported game");
    return {};
  }

  [[nodiscard]] const Board& board() const { return history_.back(); }

  void startFrom(std::vector<Board> history) {
    thinker_.stopPondering();
    history_ = std::move(history);
    clocks_.restart();
  }

  std::string clearBoard(Call /*call*/) {
    startFrom({Board{}});
    return {};
  }

  // `loadsgf FILE [N]` stops before move N.
  std::string loadSgf(Call call) {
    const std::string file(call.arguments.next());
    const bool hasNumber = !CommandWords(call.arguments).next().empty();
    const int end = hasNumber ? call.arguments.integer(1, kLargestGtpNumber) : kLargestGtpNumber;
    const Game game = readGame(readFile(file));
    std::vector<Board> history{game.start()};
    for (const NodeId id : game.mainLine()) {
      const GameNode& node = game.node(id);
      if (node.move != kPass && game.moveNumber(id) < end) history.push_back(node.board);
    }
    startFrom(std::move(history));
    return {};
  }

  void record(Square move, Color side) {
    // Clients that end a game as in Go pass after the last move.
    const bool idlePass = move == kPass && isGameOver(board().position);
    history_.push_back(idlePass ? board() : replayMove(board(), move, side).board);
  }

  std::string playMove(Call call) {
    const Color side = nextColor(call.arguments);
    const Square move = moveInWord(call.arguments.next());
    try {
      record(move, side);
    } catch (const Error& error) {
      throw Error(fmt::format("illegal move: {}", error.what()));
    }
    return {};
  }

  Square chooseFor(Color side, const ClientCommand& command) {
    Position position = board().position;
    if (side != board().toMove) {
      if (legalMoves(position) != 0) {
        throw Error(fmt::format("it is {}'s turn", colorTitle(board().toMove)));
      }
      position = position.passed();
    }
    if (legalMoves(position) == 0) return kPass;
    return thinker_.chooseMove({position, side}, clocks_.of(side), command).result.best().move;
  }

  std::string suggestMove(Call call) {
    return moveName(chooseFor(nextColor(call.arguments), call.command));
  }

  std::string genMove(Call call) {
    const Color side = nextColor(call.arguments);
    const Square move = chooseFor(side, call.command);
    record(move, side);
    thinker_.ponder(board().position);
    clocks_.charge(side, call.command.secondsElapsed());
    return moveName(move);
  }

  std::string undo(Call /*call*/) {
    if (history_.size() == 1) throw Error("cannot undo");
    history_.pop_back();
    return {};
  }

  std::string finalScore(Call /*call*/) {
    const std::optional<GameResult> result = Game(board()).result();
    if (!result) throw Error("cannot score: the game is not over");
    if (!result->winner) return "0";
    return fmt::format("{}+{}", colorTitle(*result->winner).front(), result->margin.value_or(0));
  }

  std::string timeSettings(Call call) {
    const int main = call.arguments.integer(0, kLargestGtpNumber);
    const int period = call.arguments.integer(0, kLargestGtpNumber);
    clocks_.timeSettings(main, period, call.arguments.integer(0, kLargestGtpNumber));
    return {};
  }

  std::string timeLeft(Call call) {
    const Color side = nextColor(call.arguments);
    const int seconds = call.arguments.integer(0, kLargestGtpNumber);
    clocks_.timeLeft(side, seconds, call.arguments.integer(0, kLargestGtpNumber));
    return {};
  }

  Thinker thinker_;
  std::string version_;
  std::ostream& output_;
  GtpClocks clocks_;
  // The start, and the board after each command that moved; `undo` takes back one command.
  std::vector<Board> history_{Board{}};
};

}  // namespace

void runGtp(const ThinkerOptions& options, std::string_view version, std::istream& input,
            std::ostream& output) {
  GtpSession session(options, version, output);
  runCommandLoop(input, session);
}

}  // namespace kaeshi::impl
