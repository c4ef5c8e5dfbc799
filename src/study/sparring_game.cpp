#include "study/sparring_game.hpp"

#include <algorithm>

#include "human/sparring.hpp"

namespace kaeshi::impl {
namespace {

constexpr std::string_view kHumanName = "Player";

std::string partnerName(int level) { return "Kaeshi level " + std::to_string(level); }

// The game without anything that follows `end`, which is on its main line.
Game cutAfter(const Game& game, NodeId end) {
  Game cut(game.start());
  cut.info = game.info;
  cut.info.result.reset();
  cut.info.dealtMoves = std::min(game.info.dealtMoves, game.moveNumber(end));
  cut.info.theoreticalBlackDiscs.reset();
  std::vector<std::pair<NodeId, NodeId>> toCopy{{kRoot, kRoot}};
  while (!toCopy.empty()) {
    const auto [original, copy] = toCopy.back();
    toCopy.pop_back();
    cut.notes(copy) = game.node(original).notes;
    if (original == end) continue;
    for (const NodeId child : game.children(original)) {
      toCopy.emplace_back(child, cut.play(copy, game.node(child).move));
    }
  }
  return cut;
}

// Version 0.1.0 kept the seating only in the names, and GGF has no other place for it.
std::optional<Seating> seatingInNames(const GameInfo& info) {
  for (int level = 1; level <= kTopLevel; ++level) {
    if (info.white.name == partnerName(level)) return Seating{Color::Black, level};
    if (info.black.name == partnerName(level)) return Seating{Color::White, level};
  }
  return std::nullopt;
}

}  // namespace

Seating seatingToResume(const Game& game, int level) {
  const GameInfo& info = game.info;
  const Seating otherwise = seatingInNames(info).value_or(Seating{game.lastBoard().toMove, level});
  return {info.seat.value_or(otherwise.human),
          std::clamp(info.level.value_or(otherwise.level), 1, kTopLevel)};
}

void recordSeating(GameInfo& info, const Seating& seating) {
  const auto nameOf = [&](Color side) -> std::string& {
    return (side == Color::Black ? info.black : info.white).name;
  };
  const std::optional<Seating> before =
      info.seat && info.level ? Seating{*info.seat, *info.level} : seatingInNames(info);
  if (!before && !(info.black.name.empty() && info.white.name.empty())) return;
  info.seat = seating.human;
  info.level = seating.level;
  if (before == seating) return;
  nameOf(seating.human) = before ? nameOf(before->human) : std::string(kHumanName);
  nameOf(other(seating.human)) = partnerName(seating.level);
}

std::optional<Game> takenBack(const Game& game, Color side) {
  for (NodeId id = game.last(); id != kRoot; id = game.node(id).parent) {
    const GameNode& node = game.node(id);
    if (node.move != kPass && node.board.toMove != side) return cutAfter(game, node.parent);
  }
  return std::nullopt;
}

}  // namespace kaeshi::impl
