#include "match/referee.hpp"

#include <fmt/core.h>

#include <cmath>

#include "base/text.hpp"

namespace kaeshi::impl {
namespace {

constexpr std::chrono::milliseconds kTimeToQuit{1000};

class TimeForfeit : public ChildError {
 public:
  using ChildError::ChildError;
};

double toTenthsOfMilliseconds(double seconds) { return std::ceil(seconds * 1e4) / 1e4; }

void recordResult(MatchGame& played, Ending ending) {
  Game& game = played.game;
  if (!played.loser) {
    game.info.result = game.result();
    return;
  }
  const bool blackLost = played.loser == played.engineOf(Color::Black);
  game.info.result = GameResult::fromBlackLead(blackLost ? -kMaxDiscScore : kMaxDiscScore, ending);
}

}  // namespace

std::optional<int> MatchGame::margin() const {
  if (loser) return std::nullopt;
  const Board& board = game.lastBoard();
  return board.position.finalScore() * (engineOf(board.toMove) == 0 ? 1 : -1);
}

int MatchGame::halfPoints() const {
  const int lead = margin().value_or(loser == 0 ? -1 : 1);
  if (lead == 0) return 1;
  return lead > 0 ? 2 : 0;
}

void Referee::seatLevel(int level, std::uint64_t seed) {
  specs_[1] = {.name = fmt::format("level {}", level), .level = level};
  clients_[1] = Contestant::ofLevel(level, seed, stop_);
}

std::optional<MatchGame> Referee::play(int number, const Game& opening) {
  MatchGame played{
      .number = number, .game = opening, .openingEnd = opening.last(), .level = specs_[1].level};
  GameInfo& info = played.game.info;
  info.round = std::to_string(number);
  for (const Color side : {Color::Black, Color::White}) {
    const EngineSpec& spec = specs_[played.engineOf(side)];
    (side == Color::Black ? info.black : info.white) = {spec.name, {}, spec.clock};
  }
  Ending ending = Ending::Resigned;
  try {
    playOut(played);
  } catch (const ChildError& error) {
    dismiss(current_, {});
    if (stop_.stop_requested()) return std::nullopt;
    played.loser = current_;
    played.fault = printable(error.what());
    if (dynamic_cast<const TimeForfeit*>(&error) != nullptr) ending = Ending::Timeout;
  }
  recordResult(played, ending);
  return played;
}

void Referee::playOut(MatchGame& played) {
  for (const int engine : {0, 1}) {
    if (clients_[engine]) continue;
    const bool gtp = specs_[engine].protocol == EngineProtocol::Gtp;
    clients_[engine] =
        (gtp ? EngineClient::startGtp : EngineClient::startNBoard)(specs_[engine], stop_);
  }
  Game& game = played.game;
  std::array<std::optional<double>, 2> secondsLeft;
  for (const Color side : {Color::Black, Color::White}) {
    current_ = played.engineOf(side);
    clients_[current_]->startGame(game);
    if (const auto& clock = specs_[current_].clock) secondsLeft[current_] = clock->main;
  }
  while (!played.loser && !isGameOver(game.lastBoard().position)) {
    if (mustPass(game.lastBoard().position)) game.play(game.last(), kPass);
    current_ = played.engineOf(game.lastBoard().toMove);
    playMove(played, secondsLeft[current_]);
  }
}

void Referee::playMove(MatchGame& played, std::optional<double>& secondsLeft) {
  Game& game = played.game;
  const EngineSpec& spec = specs_[current_];
  const GameClock clock = spec.clock.value_or(GameClock{});
  const double allowed = secondsLeft ? *secondsLeft + clock.grace : spec.timeoutSeconds;
  clients_[current_]->catchUp(game, secondsLeft);

  const auto asked = std::chrono::steady_clock::now();
  const auto reply = clients_[current_]->askMove(game.lastBoard().toMove, allowed);
  const double seconds = toTenthsOfMilliseconds(
      std::chrono::duration<double>(std::chrono::steady_clock::now() - asked).count());
  played.thinkingSeconds[current_] += seconds;

  if (secondsLeft && (!reply || seconds > allowed)) throw TimeForfeit("ran out of time");
  if (!reply) throw TimeForfeit(fmt::format("did not move in {} s", allowed));
  if (reply->resigns) {
    played.loser = current_;
    return;
  }
  if (!isLegal(game.lastBoard().position, reply->move)) {
    throw ChildError(fmt::format("played the illegal move {}", moveName(reply->move)));
  }
  game.notes(game.play(game.last(), reply->move)) = {{}, reply->eval, seconds};
  if (secondsLeft) *secondsLeft += clock.increment - seconds;
}

void Referee::dismiss(int engine, std::chrono::milliseconds grace) {
  if (clients_[engine]) cpuSeconds_[engine] += clients_[engine]->quit(grace);
  clients_[engine].reset();
}

std::array<double, 2> Referee::dismissEngines() {
  for (const int engine : {0, 1}) dismiss(engine, kTimeToQuit);
  return cpuSeconds_;
}

}  // namespace kaeshi::impl
