import { signal } from "@preact/signals";
import { allPieces, obtain, type PackName, packs, type SiteFile } from "./files";

const PIECES_AT_ONCE = 3;
const RETRY_MS = 2000;

/** From 0 to 1. */
export const progress = signal(0);
export const interrupted = signal(false);

async function insistOn(piece: SiteFile): Promise<ArrayBuffer> {
  for (;;) {
    try {
      const bytes = await (await obtain(piece)).arrayBuffer();
      interrupted.value = false;
      return bytes;
    } catch {
      interrupted.value = true;
      await new Promise((resolve) => setTimeout(resolve, RETRY_MS));
    }
  }
}

function unpack(pieces: ArrayBuffer[]): Promise<ArrayBuffer> {
  const stream = new Blob(pieces).stream().pipeThrough(new DecompressionStream("gzip"));
  return new Response(stream).arrayBuffer();
}

/** Waits out a lost network, and carries on from the last whole piece. */
export async function loadPacks(): Promise<Record<PackName, ArrayBuffer>> {
  const total = allPieces.reduce((sum, { bytes }) => sum + bytes, 0);
  const queue = Array<Promise<unknown>>(PIECES_AT_ONCE).fill(Promise.resolve());
  const enqueue = (piece: SiteFile): Promise<ArrayBuffer> => {
    const arrival = Promise.resolve(queue.shift()).then(() => insistOn(piece));
    queue.push(arrival.then(() => (progress.value += piece.bytes / total)));
    return arrival;
  };
  const load = (name: PackName): Promise<ArrayBuffer> =>
    Promise.all(packs[name].map(enqueue)).then(unpack);
  const [weights, wasm, book] = await Promise.all([load("weights"), load("wasm"), load("book")]);
  return { weights, wasm, book };
}
