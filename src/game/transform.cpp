#include "game/transform.hpp"

namespace kaeshi::impl {
namespace {

void copyTransformed(const Game& from, NodeId source, Game& to, NodeId target, Symmetry symmetry) {
  to.notes(target) = from.node(source).notes;
  for (const NodeId child : from.children(source)) {
    const NodeId copy = to.play(target, transformSquare(from.node(child).move, symmetry));
    copyTransformed(from, child, to, copy, symmetry);
  }
}

}  // namespace

Game transformed(const Game& game, Symmetry symmetry) {
  Game image({transform(game.start().position, symmetry), game.start().toMove});
  image.info = game.info;
  copyTransformed(game, kRoot, image, kRoot, symmetry);
  return image;
}

}  // namespace kaeshi::impl
