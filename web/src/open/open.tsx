// Every way in for a game: pasted, dropped, chosen or linked. The engine reads them all.

import { nameFilesAmong, nameListOf } from "../archive/name-files";
import { type Listing, listGames, type Opened, readGame } from "../engine/games";
import { asRecorded, fromRecord, type Game, type Place } from "../game/record";
import { isDisc, mainLine, nodesAlong, type Path } from "../game/tree";
import { navigate } from "../state/route";
import { messageOf, showError, showToast } from "../state/toasts";
import { placeIn, replaceStudy } from "../study/state";
import { closeDialog, showDialog } from "../ui/dialog";
import { collectionFile, keepCollection } from "./collection";
import { encoding, isGuessedEncoding, warningText } from "./encoding";
import { GamePicker } from "./game-picker";
import { type GameFile, keepSource, type KeptSource } from "./source";
import { text } from "./text";

const MAX_MEGABYTES = 8;

/** The collection as the engine has it, once it has been listed since the page loaded. */
let listed: { kept: KeptSource; listing: Listing } | undefined;

/** The last file that was opened, if its encoding had to be guessed. */
let guessed: GameFile | undefined;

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

const openRecord = ({ game, path }: Opened): void => openGame(fromRecord(game), path);

export function showCollection(): void {
  if (!listed) {
    return attempt(async (cancel) => openFile(await collectionFile(), cancel, { again: true }));
  }
  const { kept, listing } = listed;
  const pick = (number: number): void =>
    attempt(async (cancel) => {
      openRecord(await readGame({ ...kept.source, number }, { cancel }));
    });
  showDialog(<GamePicker source={kept.source} listing={listing} onPick={pick} />);
}

function openOnly({ first, warnings }: Listing): void {
  openRecord(first);
  if (warnings.length > 0) showToast({ message: warnings.map(warningText).join("").trim() });
}

async function openFile(
  file: GameFile,
  cancel: AbortSignal,
  { again = false } = {},
): Promise<void> {
  if (cancel.aborted) return;
  const kept = keepSource(file);
  const forgetUnlessListed = (): void => {
    if (listed?.kept !== kept) kept.forget();
  };
  cancel.addEventListener("abort", forgetUnlessListed);
  try {
    await kept.arrived;
    const listing = await listGames(kept.source, { cancel });
    if (listing.warnings.some(isGuessedEncoding)) guessed = file;
    else if (guessed?.bytes !== file.bytes) guessed = undefined;
    if (listing.games.length + listing.rejected === 1) return openOnly(listing);
    listed?.kept.forget();
    listed = { kept, listing };
    if (!again) await keepCollection(file, listing.games.length);
    if (!cancel.aborted) showCollection();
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
    await openFile({ bytes: new TextEncoder().encode(content) }, cancel);
  });
}

/** One file of games, and for WTHOR perhaps its name files. */
export function openFiles(files: File[]): void {
  if (files.length === 0) return;
  attempt(async (cancel) => {
    const [file, ...others] = files.filter((each) => !nameListOf(each));
    if (!file) throw new Error(text.namesAlone);
    if (others.length > 0) throw new Error(text.oneFile);
    for (const { size } of files) checkSize(size);
    const names = files.length > 1 || /\.wtb$/i.test(file.name) ? await nameFilesAmong(files) : {};
    const bytes = new Uint8Array(await file.arrayBuffer());
    await openFile({ bytes, encoding: encoding.value, ...names }, cancel);
  });
}

export function reopenInEncoding(): void {
  const file = guessed && { ...guessed, encoding: encoding.value };
  if (file) attempt((cancel) => openFile(file, cancel));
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
