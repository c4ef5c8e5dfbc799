import { signal } from "@preact/signals";
import { connect } from "../engine/client";
import type { Message } from "../engine/messages";
import { messageOf } from "../state/toasts";
import { workerTransport } from "../worker/transport";
import { device } from "./device";
import { loadPacks } from "./loading";
import { checkOfflineCopy, installServiceWorker } from "./offline";

export const failure = signal<Message | undefined>(undefined);

/** "kept" may be cleared by a browser that is short of room, and "persistent" may not. */
export const storage = signal<"memory" | "kept" | "persistent" | undefined>(undefined);

async function askToPersist(): Promise<void> {
  // Plain HTTP has no storage manager.
  const manager = navigator.storage as StorageManager | undefined;
  if (await manager?.persist().catch(() => false)) storage.value = "persistent";
}

/** One copy then serves every worker. */
function sharedIfPossible(bytes: ArrayBuffer): ArrayBufferLike {
  if (!device.shared) return bytes;
  const shared = new SharedArrayBuffer(bytes.byteLength);
  new Uint8Array(shared).set(new Uint8Array(bytes));
  return shared;
}

async function start(): Promise<void> {
  // First, since its reload would waste whatever was on its way.
  await installServiceWorker();
  const { wasm, weights, book } = await loadPacks();
  const packs = { wasm, weights: sharedIfPossible(weights), book: book.then(sharedIfPossible) };
  void book.then(checkOfflineCopy);
  const worker = new URL("worker.js", import.meta.url);
  connect(
    workerTransport({ worker, ...device, ...packs }, (report) => {
      if ("failed" in report) failure.value = report.failed;
      else storage.value = report.storage;
      if (storage.value === "kept") void askToPersist();
    }),
  );
}

export function startEngine(): void {
  start().catch((error: unknown) => (failure.value = messageOf(error)));
}
