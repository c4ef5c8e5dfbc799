// Every way in for a game: pasted, dropped, chosen or linked. The engine reads them all.

import { signal } from "@preact/signals";
import { keepFile, type KeptFile } from "../engine/client";
import { type Listing, listGames, readGame } from "../engine/games";
import { worded } from "../engine/messages";
import { asRecorded, fromRecord, type Game, type Place } from "../game/record";
import { isDisc, mainLine, nodesAlong, type Path } from "../game/tree";
import { navigate } from "../state/route";
import { messageOf, showError, showToast } from "../state/toasts";
import { placeIn, replaceStudy } from "../study/state";
import { closeDialog, showDialog } from "../ui/dialog";
import { GamePicker } from "./game-picker";
import { text } from "./text";

const MAX_MEGABYTES = 8;

/** The last source of many games, to pick another from. */
export const collection = signal<{ file: KeptFile; listing: Listing } | undefined>(undefined);

let latest = new AbortController();

/** Runs `task` in place of any earlier one that is still waiting. */
function attempt(task: (cancel: AbortSignal) => Promise<void>): void {
  latest.abort();
  latest = new AbortController();
  task(latest.signal).catch((error: unknown) => showError(text.failed(messageOf(error))));
}

/** A game goes to its review, and a lone position to the analysis board. */
export function openGame(game: Game, path?: Path): void {
  const hasMoves = nodesAlong(game.root, mainLine(game.root)).some(isDisc);
  latest.abort();
  replaceStudy(placeIn(asRecorded(game), path ?? (hasMoves ? undefined : [])));
  closeDialog();
  navigate(hasMoves ? "review" : "analyse");
  scrollTo(0, 0);
}

export function showCollection(): void {
  if (!collection.value) return;
  const { file, listing } = collection.value;
  const pick = (number: number): void =>
    attempt(async (cancel) => {
      openGame(fromRecord((await readGame({ file: file.id, number }, { cancel })).game));
    });
  showDialog(<GamePicker listing={listing} onPick={pick} />);
}

function openOnly({ first, warnings }: Listing): void {
  openGame(fromRecord(first));
  if (warnings.length === 0) return;
  showToast({ message: text.openedBut(warnings.map(worded).join("; ")) });
}

async function openBytes(bytes: Uint8Array, cancel: AbortSignal): Promise<void> {
  if (cancel.aborted) return;
  const file = keepFile(bytes);
  const forgetUnlessListed = (): void => {
    if (collection.value?.file !== file) file.forget();
  };
  cancel.addEventListener("abort", forgetUnlessListed);
  try {
    await file.arrived;
    const listing = await listGames({ file: file.id }, { cancel });
    if (listing.games.length + listing.rejected === 1) return openOnly(listing);
    collection.value?.file.forget();
    collection.value = { file, listing };
    showCollection();
  } finally {
    forgetUnlessListed();
  }
}

export function checkSize(bytes: number): void {
  if (bytes > MAX_MEGABYTES * 2 ** 20) throw new Error(text.tooLarge(MAX_MEGABYTES));
}

export function openText(content: string): void {
  attempt(async (cancel) => {
    checkSize(content.length);
    // As bytes, so that half a surrogate pair cannot spoil the message.
    await openBytes(new TextEncoder().encode(content), cancel);
  });
}

export function openFiles([file, ...others]: File[]): void {
  if (!file) return;
  attempt(async (cancel) => {
    if (others.length > 0) throw new Error(text.oneFile);
    checkSize(file.size);
    await openBytes(new Uint8Array(await file.arrayBuffer()), cancel);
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
    replaceStudy(placeOfLink(asRecorded(game), path));
    onOpened();
  });
}
