#include <fmt/core.h>

#include <algorithm>
#include <set>

#include "base/error.hpp"
#include "base/text.hpp"
#include "formats/ggf.hpp"
#include "formats/writer.hpp"
#include "match/engine_client.hpp"

namespace kaeshi::impl {
namespace {

std::string moveCommand(const GameNode& node) {
  std::string name = node.move == kPass ? "PA" : moveName(node.move);
  if (node.move != kPass) name[0] = static_cast<char>('A' + columnOf(node.move));
  if (!node.notes.seconds) return "move " + name;
  // The opponent's evaluation is no business of this engine's.
  return fmt::format("move {}/0.00/{:.4f}", name, *node.notes.seconds);
}

class NBoardClient : public EngineClient {
 public:
  NBoardClient(const EngineSpec& spec, std::stop_token stop) : EngineClient(spec, std::move(stop)) {
    send("nboard 2");
  }

  void startGame(const Game& game) override {
    Game bare = Game::fromMoves(game.movesTo(game.last()), game.start());
    bare.info.black.name = "Black";
    bare.info.white.name = "White";
    if (const auto& clock = spec().clock) {
      bare.info.black.clock = GameClock{.main = clock->main, .increment = clock->increment};
      bare.info.white.clock = bare.info.black.clock;
    }
    // GGF has whole seconds only. Kaeshi also takes a game as JSON, and names itself before a pong.
    const bool needsFractions = !fitsGgf(bare.info.black.clock);
    if (needsFractions && pings_ == 0) awaitPong();
    if (needsFractions && !isKaeshi_) warnOnce("is told its clock in whole seconds");
    const GameFormat format = needsFractions && isKaeshi_ ? GameFormat::Json : GameFormat::Ggf;
    send("set game " + std::string(trimmed(writeGame(bare, format))));
    if (const auto depth = spec().depth) send(fmt::format("set depth {}", *depth));
    pliesSent_ = game.mainLine().size();
    awaitPong();
  }

  void catchUp(const Game& game, std::optional<double> /*secondsLeft*/) override {
    const std::vector<NodeId> line = game.mainLine();
    for (; pliesSent_ < line.size(); ++pliesSent_) send(moveCommand(game.node(line[pliesSent_])));
    awaitPong();
  }

  // `=== F5/eval/seconds`, or with blanks between the fields.
  std::optional<Reply> askMove(Color /*side*/, double seconds) override {
    send("go");
    std::optional<std::string> line = awaitLine("===", after(seconds));
    if (!line) return std::nullopt;
    std::string fields(trimmed(*line));
    std::ranges::replace(fields, ' ', '/');
    std::vector<std::string_view> parts = splitAt(fields, '/');
    parts.resize(2);
    return Reply{.move = moveOfReply(parts[0]), .eval = parseNumber(parts[1])};
  }

 private:
  // What follows `start` on the next line that begins with it.
  std::optional<std::string> awaitLine(std::string_view start, Deadline deadline) {
    while (const std::optional<std::string> line = receive(deadline)) {
      if (line->starts_with(start)) return line->substr(start.size());
      takeNoteOf(trimmed(*line));
    }
    return std::nullopt;
  }

  void takeNoteOf(std::string_view line) {
    constexpr std::string_view kWarning = "warning ";
    if (line == "set myname Kaeshi") isKaeshi_ = true;
    if (!line.starts_with(kWarning)) return;
    const std::string text = printable(line.substr(kWarning.size()));
    // NTest says this in place of a move. No game could be played, so the match ends.
    if (!spec().depth && text.find("set depth") != std::string::npos) {
      throw Error(fmt::format("{} needs a depth, from --depth1 or --depth2; it says: {}",
                              spec().name, text));
    }
    warnOnce("says: " + text);
  }

  // Where the engine's own standard error goes.
  void warnOnce(const std::string& text) {
    constexpr std::size_t kMostWarnings = 20;
    if (warned_.size() < kMostWarnings && warned_.insert(text).second) {
      fmt::print(stderr, "kaeshi: warning: {} {}\n", spec().name, text);
    }
  }

  void awaitPong() {
    send(fmt::format("ping {}", ++pings_));
    const Deadline deadline = after(spec().timeoutSeconds);
    while (const std::optional<std::string> rest = awaitLine("pong", deadline)) {
      if (parseInteger(trimmed(*rest)) == pings_) return;
    }
    failToAnswer("ping");
  }

  std::size_t pliesSent_ = 0;
  int pings_ = 0;
  bool isKaeshi_ = false;
  std::set<std::string> warned_;
};

}  // namespace

std::unique_ptr<EngineClient> EngineClient::startNBoard(const EngineSpec& spec,
                                                        std::stop_token stop) {
  return std::make_unique<NBoardClient>(spec, std::move(stop));
}

}  // namespace kaeshi::impl
