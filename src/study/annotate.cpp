#include "study/annotate.hpp"

#include <fmt/core.h>

#include <cassert>
#include <sstream>

#include "formats/writer.hpp"
#include "study/decision.hpp"
#include "study/explanation.hpp"
#include "study/wording.hpp"

namespace kaeshi::impl {
namespace {

constexpr std::string_view kRemarkPrefix = "Kaeshi: ";

void replaceRemark(std::string& comment, const std::string& remark) {
  std::istringstream lines(comment);
  comment.clear();
  for (std::string line; std::getline(lines, line);) {
    if (!line.starts_with(kRemarkPrefix)) comment += line + '\n';
  }
  if (!remark.empty()) {
    comment += std::string(kRemarkPrefix) + remark;
  } else if (!comment.empty()) {
    comment.pop_back();
  }
}

std::string_view partInDecision(const Review& review, const Decision& decision) {
  if (decision.kind == DecisionKind::Gradual) return ", the most while the game slips away";
  return review.result ? " and decides the game" : " and is the turning point so far";
}

// `part` is empty unless it is the deciding move.
std::string remarkOn(const ReviewedMove& move, std::string_view part) {
  if (part.empty() && !isMarked(move)) return {};
  std::string remark =
      fmt::format("{}{} loses {} discs{}. Better was {} ({}, {}).", moveName(move.move),
                  verdictMark(move.verdict()), lossText(move.loss(), move.exact), part,
                  moveName(move.bestMove()), scoreText(move.bestScore, move.exact),
                  move.exact ? "exact" : "estimated");
  for (const std::string& why : whyTexts(move)) remark += ' ' + why;
  return remark;
}

void addBetterLine(Game& game, NodeId from, const ReviewedMove& move) {
  game.notes(game.play(from, move.bestMove())).eval = move.bestScore;
  for (const Square square : move.bestLine) from = game.play(from, square);
}

}  // namespace

Game annotated(Game game, const Review& review, std::span<const std::string> remarks) {
  assert(remarks.size() == review.moves.size() + 1);
  std::size_t ply = 0;
  for (const NodeId id : game.mainLine()) {
    if (game.node(id).move == kPass) continue;
    const ReviewedMove& move = review.moves.at(ply++);
    game.notes(id).eval = move.score;
    replaceRemark(game.notes(id).comment, remarks[ply]);
    if (!remarks[ply].empty()) addBetterLine(game, game.node(id).parent, move);
  }
  replaceRemark(game.notes(kRoot).comment, remarks.front());
  return game;
}

Game annotated(Game game, const Review& review) {
  const Decision decision = decisionOf(review);
  std::vector<std::string> remarks{
      fmt::format("{} Black lost {:g} discs and White {:g}.{}", decisionText(review),
                  review.lossOf(Color::Black).total(), review.lossOf(Color::White).total(),
                  review.dealt.guessed ? " " + dealtText(review) : "")};
  for (const ReviewedMove& move : review.moves) {
    const bool named = std::ssize(remarks) == decision.ply;
    remarks.push_back(remarkOn(move, named ? partInDecision(review, decision) : ""));
  }
  return annotated(std::move(game), review, remarks);
}

std::set<std::string> usersNotes(const Game& game) {
  std::set<std::string> notes;
  // The main line and the reviews' better lines. A node comes after its parent.
  std::vector<bool> given(game.size(), true);
  for (NodeId id = kRoot; id < game.size(); ++id) {
    const GameNode& node = game.node(id);
    if (id != kRoot) {
      const NodeId first = game.node(node.parent).firstChild;
      const bool remarked = game.node(first).notes.comment.find(kRemarkPrefix) != std::string::npos;
      given[id] = given[node.parent] && (id == first || (remarked && node.notes.eval));
    }
    std::string comment = node.notes.comment;
    replaceRemark(comment, {});
    if (!given[id] || !comment.empty()) notes.insert(transcriptTo(game, id) + ' ' + comment);
  }
  return notes;
}

}  // namespace kaeshi::impl
