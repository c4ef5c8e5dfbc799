// Every way in for a game: pasted, dropped, chosen or linked. The engine reads them all.

import { signal } from "@preact/signals";
import { type Listing, listGames, readGame, type Source, toBase64 } from "../engine/games";
import { fromRecord, type Game, type Place } from "../game/record";
import { isDisc, mainLine, nodesAlong, type Path } from "../game/tree";
import { navigate } from "../state/route";
import { messageOf, showError } from "../state/toasts";
import { placeIn, replaceStudy } from "../study/state";
import { closeDialog, showDialog } from "../ui/dialog";
import { GamePicker } from "./game-picker";
import { text } from "./text";

const MAX_MEGABYTES = 8;

/** The last source of many games, to pick another from. */
export const collection = signal<{ source: Source; listing: Listing } | undefined>(undefined);

let latest = new AbortController();

/** Runs `task` in place of any earlier one that is still waiting. */
function attempt(task: (cancel: AbortSignal) => Promise<void>): void {
  latest.abort();
  latest = new AbortController();
  task(latest.signal).catch((error: unknown) => showError(text.failed(messageOf(error))));
}

/** A game goes to its review, and a lone position to the analysis board. */
export function openGame(game: Game): void {
  const hasMoves = nodesAlong(game.root, mainLine(game.root)).some(isDisc);
  latest.abort();
  replaceStudy(placeIn(game, hasMoves ? undefined : []), text.opened);
  closeDialog();
  navigate(hasMoves ? "review" : "analyse");
  scrollTo(0, 0);
}

export function showCollection(): void {
  if (!collection.value) return;
  const { source, listing } = collection.value;
  const pick = (number: number): void =>
    attempt(async (cancel) => {
      openGame(fromRecord((await readGame({ ...source, number }, { cancel })).game));
    });
  showDialog(<GamePicker listing={listing} onPick={pick} />);
}

async function openSource(source: Source, cancel: AbortSignal): Promise<void> {
  const listing = await listGames(source, { cancel });
  if (listing.games.length + listing.rejected === 1) return openGame(fromRecord(listing.first));
  collection.value = { source, listing };
  showCollection();
}

export function checkSize(bytes: number): void {
  if (bytes > MAX_MEGABYTES * 2 ** 20) throw new Error(text.tooLarge(MAX_MEGABYTES));
}

export function openText(content: string): void {
  attempt(async (cancel) => {
    checkSize(content.length);
    // As bytes, so that half a surrogate pair cannot spoil the message.
    await openSource({ base64: toBase64(new TextEncoder().encode(content)) }, cancel);
  });
}

export function openFiles([file, ...others]: File[]): void {
  if (!file) return;
  attempt(async (cancel) => {
    if (others.length > 0) throw new Error(text.oneFile);
    checkSize(file.size);
    await openSource({ base64: toBase64(new Uint8Array(await file.arrayBuffer())) }, cancel);
  });
}

function placeOfLink(game: Game, path: Path): Place {
  try {
    return placeIn(game, path);
  } catch {
    throw new Error(text.badLink);
  }
}

/** Opens the `game` and `at` of a shared link. */
export function openLink(query: URLSearchParams, onOpened: () => void): void {
  attempt(async (cancel) => {
    const source = { text: query.get("game") ?? "", number: 1 };
    const game = fromRecord((await readGame(source, { cancel })).game);
    const path = query.get("at")?.split(".").filter(Boolean) ?? mainLine(game.root);
    replaceStudy(placeOfLink(game, path), text.opened);
    onOpened();
  });
}
