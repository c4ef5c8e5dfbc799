import { signal } from "@preact/signals";
import { obtain, type PackName, packs, type SiteFile } from "./files";

const PIECES_AT_ONCE = 3;
const RETRY_MS = 2000;

/** It is 1 when the engine can start. */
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

interface Packs {
  weights: ArrayBuffer;
  wasm: ArrayBuffer;
  /** It comes last, since the first score does not need it. */
  book: Promise<ArrayBuffer>;
}

/** Waits out a lost network, and carries on from the last whole piece. */
export async function loadPacks(): Promise<Packs> {
  const total = [...packs.weights, ...packs.wasm].reduce((sum, { bytes }) => sum + bytes, 0);
  const queue = Array<Promise<unknown>>(PIECES_AT_ONCE).fill(Promise.resolve());
  const enqueue = (piece: SiteFile): Promise<ArrayBuffer> => {
    const arrival = Promise.resolve(queue.shift()).then(() => insistOn(piece));
    queue.push(arrival.then(() => (progress.value += piece.bytes / total)));
    return arrival;
  };
  const load = (name: PackName): Promise<ArrayBuffer> =>
    Promise.all(packs[name].map(enqueue)).then(unpack);
  const first = Promise.all([load("weights"), load("wasm")]);
  const book = load("book");
  const [weights, wasm] = await first;
  return { weights, wasm, book };
}
