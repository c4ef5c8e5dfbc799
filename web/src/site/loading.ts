import { signal } from "@preact/signals";
import { obtain, type PackName, packs, type SiteFile } from "./files";

const PIECES_AT_ONCE = 3;
const RETRY_MS = 2000;

/** The bytes of each pack that have yet to come. */
const awaited = {
  weights: signal(bytesOf("weights")),
  wasm: signal(bytesOf("wasm")),
  book: signal(bytesOf("book")),
};
export const interrupted = signal(false);

function bytesOf(name: PackName): number {
  return packs[name].reduce((sum, { bytes }) => sum + bytes, 0);
}

/** From 0 to 1. */
export function progressOf(...names: PackName[]): number {
  const total = names.reduce((sum, name) => sum + bytesOf(name), 0);
  return 1 - names.reduce((sum, name) => sum + awaited[name].value, 0) / total;
}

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
  const queue = Array<Promise<unknown>>(PIECES_AT_ONCE).fill(Promise.resolve());
  const enqueue = (name: PackName, piece: SiteFile): Promise<ArrayBuffer> => {
    const arrival = Promise.resolve(queue.shift()).then(() => insistOn(piece));
    queue.push(arrival.then(() => (awaited[name].value -= piece.bytes)));
    return arrival;
  };
  const load = (name: PackName): Promise<ArrayBuffer> =>
    Promise.all(packs[name].map((piece) => enqueue(name, piece))).then(unpack);
  const first = Promise.all([load("weights"), load("wasm")]);
  const book = load("book");
  const [weights, wasm] = await first;
  return { weights, wasm, book };
}
