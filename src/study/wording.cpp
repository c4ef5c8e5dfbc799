#include "study/wording.hpp"

#include <fmt/core.h>

#include <array>

#include "game/replay.hpp"

namespace kaeshi::impl {
namespace {

std::string playerText(const Player& player, Color color) {
  if (player.name.empty()) return std::string(colorTitle(color));
  return fmt::format("{} ({})", player.name, colorTitle(color));
}

// The winner's discs first, with the empties.
std::string discCountText(Position finished) {
  const int lead = std::abs(finished.finalScore());
  return fmt::format("{}-{}", (kSquares + lead) / 2, (kSquares - lead) / 2);
}

}  // namespace

std::string_view proofName(Proof proof) {
  constexpr std::array kNames{"estimate", "selective", "outcome", "exact"};
  return kNames[static_cast<std::size_t>(proof)];
}

std::string_view outcomeName(double score) {
  if (score == 0) return "draw";
  return score > 0 ? "win" : "loss";
}

std::string scoreText(double discs, bool exact) {
  return (roundToTenth(discs) > 0 ? "+" : "") + lossText(discs, exact);
}

std::string lossText(double discs, bool exact) {
  return fmt::format("{:.{}f}", roundToTenth(discs), exact ? 0 : 1);
}

std::string_view verdictMark(MoveVerdict verdict) {
  constexpr std::array kMarks{"", "", "?!", "?", "??"};
  return kMarks[static_cast<std::size_t>(verdict)];
}

std::string lineText(std::span<const Square> line, std::size_t most) {
  std::string text;
  for (const Square move : line.first(std::min(most, line.size()))) {
    text += (text.empty() ? "" : " ") + moveName(move);
  }
  return text;
}

std::string decisionText(const Review& review) {
  const std::optional<int> ply = review.decisivePly();
  if (!ply) return "No move changed the expected winner.";
  const ReviewedMove& move = review.moves[*ply - 1];
  return fmt::format(
      "Move {} {}decided the game: {}'s {} ({}) turned a {} into a {}. Better was {} ({}).", *ply,
      move.exact ? "" : "probably ", colorTitle(move.side()), moveName(move.move),
      scoreText(move.score, move.exact), outcomeName(move.bestScore), outcomeName(move.score),
      moveName(move.bestMove()), scoreText(move.bestScore, move.exact));
}

std::string playersText(const GameInfo& info) {
  return playerText(info.black, Color::Black) + " vs " + playerText(info.white, Color::White);
}

std::string outcomeText(const Game& game) {
  const std::optional<GameResult> result = game.result();
  if (!result) return "Unfinished";
  std::string text = result->winner ? fmt::format("{} wins", colorTitle(*result->winner)) : "Draw";
  if (result->ending == Ending::Resigned) return text + " by resignation";
  if (result->ending == Ending::Timeout) return text + " on time";
  const Position last = game.lastBoard().position;
  if (isGameOver(last) && game.info.komi.value_or(0) == 0) return text + " " + discCountText(last);
  if (result->winner && result->margin) text += fmt::format(" by {:g}", *result->margin);
  return text;
}

}  // namespace kaeshi::impl
