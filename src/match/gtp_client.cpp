#include <fmt/core.h>

#include <algorithm>

#include "base/text.hpp"
#include "match/engine_client.hpp"

namespace kaeshi::impl {
namespace {

std::string_view gtpColor(Color color) { return color == Color::Black ? "black" : "white"; }

// Sends what every Othello engine understands: no ids and no passes.
class GtpClient : public EngineClient {
 public:
  GtpClient(const EngineSpec& spec, std::stop_token stop) : EngineClient(spec, std::move(stop)) {}

  void startGame(const Game& game) override {
    offer("boardsize 8");
    demand("clear_board");
    // Engines disagree on how to write an increment, so it reaches them through time_left alone.
    if (const auto& clock = spec().clock)
      offer(fmt::format("time_settings {:.0f} 0 0", clock->main));
    pliesSent_ = 0;
    sendMoves(game);
  }

  void catchUp(const Game& game, std::optional<double> secondsLeft) override {
    sendMoves(game);
    if (!secondsLeft) return;
    offer(fmt::format("time_left {} {} 0", gtpColor(game.lastBoard().toMove),
                      static_cast<int>(std::max(*secondsLeft, 0.0))));
  }

  std::optional<Reply> askMove(Color side, double seconds) override {
    const std::string command = fmt::format("genmove {}", gtpColor(side));
    const std::optional<std::string> answer = exchange(command, seconds);
    if (!answer) return std::nullopt;
    requireSuccess(command, *answer);
    const std::string_view word = trimmed(std::string_view(*answer).substr(1));
    if (equalsIgnoringCase(word, "resign")) return Reply{.resigns = true};
    // The engine has played this move itself.
    ++pliesSent_;
    return Reply{.move = moveOfReply(word)};
  }

 private:
  void sendMoves(const Game& game) {
    const std::vector<NodeId> line = game.mainLine();
    for (; pliesSent_ < line.size(); ++pliesSent_) {
      const GameNode& node = game.node(line[pliesSent_]);
      if (node.move == kPass) continue;
      demand(fmt::format("play {} {}", gtpColor(other(node.board.toMove)), moveName(node.move)));
    }
  }

  // The first line of the answer. Banners and the empty lines between answers are skipped.
  std::optional<std::string> exchange(const std::string& command, double seconds) {
    send(command);
    const Deadline deadline = after(seconds);
    while (std::optional<std::string> line = receive(deadline)) {
      const bool isAnswer = line->starts_with('=') || line->starts_with('?');
      if (isAnswer && !line->starts_with("==")) return line;
    }
    return std::nullopt;
  }

  // A command that the engine may refuse.
  std::string offer(const std::string& command) {
    std::optional<std::string> answer = exchange(command, spec().timeoutSeconds);
    if (!answer) failToAnswer(command);
    return *answer;
  }

  void demand(const std::string& command) { requireSuccess(command, offer(command)); }

  static void requireSuccess(const std::string& command, const std::string& answer) {
    constexpr std::size_t kLongestShown = 100;
    if (answer.starts_with('=')) return;
    throw ChildError(
        fmt::format("answered '{}' with '{}'", command, answer.substr(0, kLongestShown)));
  }

  std::size_t pliesSent_ = 0;
};

}  // namespace

std::unique_ptr<EngineClient> EngineClient::startGtp(const EngineSpec& spec, std::stop_token stop) {
  return std::make_unique<GtpClient>(spec, std::move(stop));
}

}  // namespace kaeshi::impl
