#include "game/transform.hpp"

namespace kaeshi::impl {
namespace {

void copyTransformed(const Game& from, const std::vector<NodeId>& lines, Game& to, NodeId parent,
                     Symmetry symmetry) {
  for (const NodeId id : lines) {
    const NodeId copy = to.play(parent, transformSquare(from.node(id).move, symmetry));
    to.notes(copy) = from.node(id).notes;
    copyTransformed(from, from.children(id), to, copy, symmetry);
  }
}

}  // namespace

Game transformed(const Game& game, Symmetry symmetry) {
  Game image({transform(game.start().position, symmetry), game.start().toMove});
  image.info = game.info;
  image.notes(kRoot) = game.node(kRoot).notes;
  copyTransformed(game, game.children(kRoot), image, kRoot, symmetry);
  const NodeId end = image.last();
  copyTransformed(game, game.continuations(), image, end, symmetry);
  image.endAt(end);
  return image;
}

bool hasSameMainLine(const Game& a, const Game& b) {
  return a.start() == b.start() && a.movesTo(a.last()) == b.movesTo(b.last());
}

}  // namespace kaeshi::impl
