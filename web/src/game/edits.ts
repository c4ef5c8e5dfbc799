// The changes that a user can make at a place in a game.

import { type Place, placeIn, withoutEnd } from "./record";
import { mainLine, oneMoveBack, promote, remove, startsWith, update, withoutPass } from "./tree";

export const onMainLine = ({ game, path }: Place): boolean => startsWith(mainLine(game.root), path);

/** A comment belongs to the last disc placed. */
export function withComment({ game, path }: Place, comment: string): Place {
  const root = update(game.root, withoutPass(path), (node) => ({
    ...node,
    notes: { ...node.notes, comment: comment || undefined },
  }));
  return placeIn({ ...game, root }, path);
}

export function promoted({ game, path }: Place): Place {
  const { info, root } = withoutEnd(game);
  return placeIn({ info, root: promote(root, path) }, path);
}

/** Without the last disc placed, and all that follows it. */
export function withoutLine(place: Place): Place {
  const { info, root } = onMainLine(place) ? withoutEnd(place.game) : place.game;
  return placeIn({ info, root: remove(root, withoutPass(place.path)) }, oneMoveBack(place.path));
}
