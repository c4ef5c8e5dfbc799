// The WebAssembly module of src/browser: its entry points, and the calls of its host.hpp.

import type { Frame } from "../engine/transport";
import { decode } from "./charset";
import type { LaneSetup } from "./protocol";
import type { OpenFile } from "./storage";

/** What the module deals with while it runs. */
export interface Surroundings {
  send: (frame: Frame) => void;
  poll?: () => void;
  files?: OpenFile[];
}

export interface AppModule {
  start(surroundings: Surroundings): void;
  /** It may be called from `poll`. */
  receive(frame: Frame, surroundings: Surroundings): void;
  /** Runs the requests that it has received, to their end. */
  work(surroundings: Surroundings): void;
}

interface EntryPoints {
  _start_app(threads: number, hashMegabytes: number): void;
  _receive_frame(): void;
  _run_jobs(): void;
}

const Input = { frameJson: 0, frameFile: 1, weights: 2 };
const FAILED = -1;
const FULL = -2;

const PAGES_PER_MEGABYTE = 16;
const INITIAL_MEGABYTES = 8;
// Besides the hash table. Shared memory sets aside all its addresses at once, and phones have few.
const MOST_MEGABYTES = { quick: 384, position: 192, review: 192, archive: 768 };
const MEGABYTES_PER_THREAD = 4;

// Any browser makes shared memory. Only an isolated page may hand it to another thread.
function newMemory({ name, hashMegabytes, threads }: LaneSetup): WebAssembly.Memory {
  const most = MOST_MEGABYTES[name] + hashMegabytes + MEGABYTES_PER_THREAD * threads;
  return new WebAssembly.Memory({
    initial: INITIAL_MEGABYTES * PAGES_PER_MEGABYTE,
    maximum: most * PAGES_PER_MEGABYTE,
    shared: true,
  });
}

function fileCalls(
  fileOf: (number: number) => OpenFile | undefined,
  view: (address: number, size: number) => Uint8Array,
) {
  const attempt = (number: number, action: (file: OpenFile) => unknown): number => {
    const file = fileOf(number);
    try {
      return file ? Number(action(file) ?? 0) : FAILED;
    } catch (error) {
      const full = error instanceof RangeError || (error as Error).name === "QuotaExceededError";
      return full ? FULL : FAILED;
    }
  };
  return {
    fileSize: (number: number) => attempt(number, (file) => file.getSize()),
    read: (number: number, into: number, size: number, at: number) =>
      attempt(number, (file) => file.read(view(into, size), { at })),
    write: (number: number, bytes: number, size: number, at: number) =>
      attempt(number, (file) => file.write(view(bytes, size), { at })),
    truncate: (number: number, size: number) => attempt(number, (file) => file.truncate(size)),
    flush: (number: number) => attempt(number, (file) => file.flush()),
  };
}

export async function loadModule(setup: LaneSetup): Promise<AppModule> {
  const memory = newMemory(setup);
  const view = (address: number, size: number) => new Uint8Array(memory.buffer, address, size);
  // A decoder refuses shared memory.
  const textAt = (address: number, size: number) =>
    new TextDecoder().decode(view(address, size).slice());

  let around: Surroundings;
  const book = new Uint8Array(setup.book ?? new ArrayBuffer(0));
  const inputs = new Map<number, Uint8Array | undefined>([
    [Input.weights, setup.weights && new Uint8Array(setup.weights)],
  ]);
  // They are read once, and can then be freed.
  setup.weights = undefined;
  let offered: Uint8Array | undefined;
  const offer = (bytes?: Uint8Array): number => (offered = bytes)?.length ?? FAILED;

  const host = {
    ...fileCalls((number) => around.files?.[number], view),
    input(which: number): number {
      const size = offer(inputs.get(which));
      inputs.delete(which);
      return size;
    },
    bookSize: () => book.length,
    readBook: (into: number, size: number, at: number) =>
      view(into, size).set(book.subarray(at, at + size)),
    decode(name: number, nameSize: number, at: number, size: number, used: number, valid: number) {
      const decoded = decode(view(at, size).slice(), textAt(name, nameSize));
      if (!decoded) return FAILED;
      new Uint32Array(memory.buffer, used, 1)[0] = decoded.bytesUsed;
      view(valid, 1)[0] = Number(decoded.valid);
      return offer(new TextEncoder().encode(decoded.text));
    },
    collect(into: number): void {
      if (offered) view(into, offered.length).set(offered);
      offered = undefined;
    },
    send(json: number, jsonSize: number, file: number, fileSize: number): void {
      around.send({
        json: textAt(json, jsonSize),
        file: file ? view(file, fileSize).slice() : undefined,
      });
    },
    poll: () => around.poll?.(),
  };

  const glue = (await import(new URL("engine.js", import.meta.url).href)) as {
    default: (options: object) => Promise<EntryPoints>;
  };
  const entryPoints = await glue.default({
    host,
    helpers: setup.threads - 1,
    wasmMemory: memory,
    instantiateWasm(
      imports: WebAssembly.Imports,
      done: (instance: WebAssembly.Instance, module: WebAssembly.Module) => void,
    ) {
      done(new WebAssembly.Instance(setup.module, imports), setup.module);
    },
  });

  return {
    start(surroundings) {
      around = surroundings;
      entryPoints._start_app(setup.threads, setup.hashMegabytes);
    },
    receive({ json, file }, surroundings) {
      around = surroundings;
      inputs.set(Input.frameJson, new TextEncoder().encode(json)).set(Input.frameFile, file);
      entryPoints._receive_frame();
    },
    work(surroundings) {
      around = surroundings;
      entryPoints._run_jobs();
    },
  };
}
