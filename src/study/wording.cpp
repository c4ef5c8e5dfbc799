#include "study/wording.hpp"

#include <fmt/core.h>

#include <array>

#include "game/replay.hpp"
#include "study/decision.hpp"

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

std::string_view standingText(std::optional<Standing> standing) {
  constexpr std::array kTexts{"a loss", "a worse game", "a level game", "a draw", "a win"};
  return kTexts[static_cast<std::size_t>(standing.value_or(Standing::Level))];
}

std::string betterText(const ReviewedMove& move) {
  return fmt::format("Better was {} ({}).", moveName(move.bestMove()),
                     scoreText(move.bestScore, move.exact));
}

std::string decidingMoveText(const Review& review, const Decision& decision, int ply) {
  const ReviewedMove& move = review.moves[ply - 1];
  const std::string_view decided = move.exact ? "decided the game" : "probably decided the game";
  return fmt::format("Move {} {}: {}'s {} ({}) turned {} into {}. {}", ply,
                     review.result ? decided : "is the turning point so far",
                     colorTitle(move.side()), moveName(move.move),
                     scoreText(move.score, move.exact), standingText(decision.before),
                     standingText(decision.after), betterText(move));
}

std::string gradualText(const Review& review, const Decision& decision, int ply) {
  const ReviewedMove& move = review.moves[ply - 1];
  const std::string_view slipped = review.result ? "slipped" : "has slipped";
  const std::string cost =
      fmt::format("move {}, {}, which lost {} discs. {}", ply, moveName(move.move),
                  lossText(move.loss(), move.exact), betterText(move));
  if (decision.firstPly == decision.lastPly) {
    return fmt::format("The game {} away from {} with no clear error, at {}", slipped,
                       colorTitle(move.side()), cost);
  }
  return fmt::format(
      "The game {} away from {} gradually, from move {} to move {}. The costliest on the way was "
      "{}",
      slipped, colorTitle(move.side()), decision.firstPly.value_or(ply),
      decision.lastPly.value_or(ply), cost);
}

std::string offBoardText(const GameResult& result, Color side, std::optional<Standing> last) {
  if (!result.winner) {
    return fmt::format("The game was drawn, though {} was ahead.", colorTitle(side));
  }
  std::string_view lost = "lost";
  if (result.ending == Ending::Resigned) lost = "resigned";
  if (result.ending == Ending::Timeout) lost = "lost on time";
  const std::string_view even = last == Standing::Draw ? "drawn" : "level";
  return fmt::format("No move decided the game: {} {} in a {} position.", colorTitle(side), lost,
                     last == Standing::Win ? "winning" : even);
}

}  // namespace

std::string_view proofName(Proof proof) {
  constexpr std::array kNames{"estimate", "selective", "outcome", "exact"};
  return kNames[static_cast<std::size_t>(proof)];
}

std::string_view phaseName(GamePhase phase) {
  constexpr std::array kNames{"opening", "midgame", "endgame"};
  return kNames[static_cast<std::size_t>(phase)];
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
  if (review.moves.empty()) return "There are no moves to review.";
  const Decision decision = decisionOf(review);
  if (!decision.side) {
    return review.result ? "No single move decided the game." : "Nothing is decided yet.";
  }
  if (decision.ply) {
    return decision.kind == DecisionKind::Move ? decidingMoveText(review, decision, *decision.ply)
                                               : gradualText(review, decision, *decision.ply);
  }
  if (decision.kind == DecisionKind::OffBoard && review.result) {
    return offBoardText(*review.result, *decision.side, decision.after);
  }
  return fmt::format("No move decided the game: {} was behind from the {}.",
                     colorTitle(*decision.side),
                     review.dealt.count > 0 ? "end of the dealt moves" : "start");
}

std::string dealtText(const Review& review) {
  const auto [count, guessed] = review.dealt;
  if (count == 0) return {};
  if (count == 1) return "The first move was dealt, so it is not judged.";
  return fmt::format("The first {} moves {}, so they are not judged.", count,
                     guessed ? "look dealt, as in XOT" : "were dealt");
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
