import { asRecorded, fromRecord, type GameRecord, type Place, placeIn } from "../game/record";
import type { Path } from "../game/tree";
import type { Shelf } from "../state/shelf";

/** The one study that release 1 kept, which is left where it is. Throws if there is none. */
export function release1Study(shelf: Shelf): Place {
  const saved = shelf.get("study") as { game: GameRecord; path: Path };
  const game = fromRecord(saved.game);
  // It did not store where a game had ended. One with players was a record.
  const named = game.info.black?.name || game.info.white?.name;
  return placeIn(named ? asRecorded(game) : game, saved.path);
}
