// The last file of many games, to pick another from. It outlives a reload, with its filter.

import { stored } from "../state/stored";
import { showError } from "../state/toasts";
import type { GameFile } from "./source";
import { text } from "./text";

interface Collection {
  id: string;
  games: number;
  filter: string;
}

export const collection = stored<Collection | null, Collection | null>("collection", null, {
  save: (value) => value,
  load: (saved) => (typeof saved?.filter === "string" ? saved : null),
});

// The file is too large for the page's other storage. Only the latest of any tab is kept.
const KEY = "latest";

function answerOf<Result>(request: IDBRequest<Result>): Promise<Result> {
  return new Promise((resolve, reject) => {
    request.onsuccess = () => resolve(request.result);
    request.onerror = () => reject(request.error ?? new Error(text.listGone));
  });
}

async function inFiles<Result>(
  ask: (files: IDBObjectStore) => IDBRequest<Result>,
): Promise<Result> {
  const opening = indexedDB.open("kaeshi.collection");
  opening.onupgradeneeded = () => opening.result.createObjectStore("files");
  const database = await answerOf(opening);
  const request = ask(database.transaction("files", "readwrite").objectStore("files"));
  return answerOf(request).finally(() => database.close());
}

export async function keepCollection(file: GameFile, games: number): Promise<void> {
  const id = crypto.getRandomValues(new Uint32Array(2)).join("-");
  collection.value = { id, games, filter: "" };
  try {
    await inFiles((files) => files.put({ id, file }, KEY));
  } catch {
    showError(text.listNotKept);
  }
}

/** Throws if another tab's file has taken its place. */
export async function collectionFile(): Promise<GameFile> {
  const kept = (await inFiles((files) => files.get(KEY))) as
    { id: string; file: GameFile } | undefined;
  if (kept && kept.id === collection.value?.id) return kept.file;
  collection.value = null;
  throw new Error(text.listGone);
}
