// How saved games, imports and lines are listed, in the bin and outside it.

import type { JSX } from "preact";
import { text as archiveText, dayAndTimeText, dayText } from "../../archive/text";
import type { Import, RepertoireLine, SavedSummary } from "../../engine/archive";
import { moveText, occasionText, words } from "../../game/text";
import { text as openText } from "../../open/text";
import { text } from "./text";

export interface Summary {
  name: string;
  details: (string | false | undefined)[];
}

export function gameSummary(game: SavedSummary): Summary {
  const players = `${game.black || words.black} – ${game.white || words.white}`;
  const details = [
    game.title && (game.black || game.white) && players,
    occasionText(game),
    openText.moves(game.moves),
    game.reviewed && text.reviewed,
    text.savedOn(dayAndTimeText(game.saved_at)),
  ];
  return { name: game.title || players, details };
}

export function importSummary({ name, files, games, imported_at }: Import): Summary {
  if (files === 0) return { name: text.earlierImports, details: [archiveText.games(games)] };
  const first = name || text.importedText;
  return {
    name: files > 1 ? text.andMoreFiles(first, files - 1) : first,
    details: [archiveText.games(games), text.importedOn(dayText(imported_at))],
  };
}

export function lineSummary({ name, side, moves }: RepertoireLine): Summary {
  const written = moves.map(moveText).join(" ");
  return { name: name || written, details: [words[side], name && written] };
}

export function Details({ details }: Pick<Summary, "details">): JSX.Element {
  return <small>{details.filter(Boolean).join(" · ")}</small>;
}
