// The engine in this browser. Each lane has a worker with its own instance of the module, so no job
// holds up another lane, even where there are no threads.

import type { Message } from "../engine/messages";
import type { Frame, Transport, TransportEvents } from "../engine/transport";
import {
  errorFrame,
  failure,
  type FromLane,
  type LaneName,
  type LaneSetup,
  stopFrame,
  type Storage,
  type ToLane,
} from "./protocol";
import { newStopSignal, raise, type StopSignal } from "./stop-signal";

export interface EngineSetup {
  /** The bundle of main.ts. engine.js lies beside it. */
  worker: URL;
  /** Whether the page may share memory. Without that, a search has one thread. */
  shared: boolean;
  threads: number;
  /** For each of two tables: the review's, and the position's. */
  hashMegabytes: number;
  wasm: ArrayBuffer;
  /** A buffer that is not a shared one is copied for each lane. */
  weights: ArrayBufferLike;
  book: Promise<ArrayBufferLike>;
}

/** After `failed`, nothing is answered. */
export type EngineState = { storage: Storage } | { failed: Message };

// The archive's lane searches only openings, and for themed puzzles.
const SMALL_HASH_MEGABYTES = 4;
// After this long, the engine starts without the book.
const BOOK_PATIENCE_MS = 1000;

class Lane {
  private static started = 0;
  private readonly worker: Worker;
  private files = new Set<number>();

  constructor(
    url: URL,
    private readonly setup: LaneSetup,
    listen: (message: FromLane) => void,
  ) {
    // In WebKit, workers that share one address cannot all load engine.js offline.
    const ownUrl = new URL(`?${Lane.started++}`, url);
    this.worker = new Worker(ownUrl, { type: "module", name: setup.name });
    this.worker.onmessage = ({ data }: MessageEvent<FromLane>) => listen(data);
    this.worker.onerror = (event) =>
      listen({ failed: failure("browser.cannot_start", event.message || url.pathname) });
    this.post({ setup });
  }

  ask(id: number, frame: Frame, stop: StopSignal, kept: Map<number, Frame>): void {
    this.post({ job: { id, frame, stop, fileChanges: this.catchUpWith(kept) } });
  }

  end(): void {
    this.worker.onmessage = this.worker.onerror = null;
    this.worker.terminate();
  }

  private post(message: ToLane): void {
    this.worker.postMessage(message);
  }

  // A file is copied to a lane only once that lane has work.
  private catchUpWith(kept: Map<number, Frame>): Frame[] {
    if (searches(this.setup.name)) return [];
    const forgotten = [...this.files].filter((id) => !kept.has(id)).map(stopFrame);
    const added = [...kept].filter(([id]) => !this.files.has(id)).map(([, frame]) => frame);
    this.files = new Set(kept.keys());
    return [...forgotten, ...added];
  }
}

const searches = (name: LaneName): boolean => name === "position" || name === "review";

function laneSetup(
  name: LaneName,
  setup: EngineSetup,
  module: WebAssembly.Module,
  book?: ArrayBufferLike,
): LaneSetup {
  return {
    name,
    module,
    threads: searches(name) && setup.shared ? setup.threads : 1,
    hashMegabytes: searches(name) ? setup.hashMegabytes : SMALL_HASH_MEGABYTES,
    ...(name !== "quick" && { weights: setup.weights, book }),
    unraised: newStopSignal(setup.shared),
  };
}

class Router {
  private readonly lanes = new Map<LaneName, Lane>();
  private laneByType?: Map<string, LaneName>;
  /** Of the requests that are not finished. */
  private readonly open = new Map<number, { frame: Frame; lane: LaneName; stop: StopSignal }>();
  private readonly kept = new Map<number, Frame>();

  constructor(
    private readonly setup: EngineSetup,
    private readonly module: WebAssembly.Module,
    private readonly events: TransportEvents,
    private readonly report: (state: EngineState) => void,
    private book?: ArrayBufferLike,
  ) {
    for (const name of ["quick", "review", "position"] as const) this.startLane(name);
    // Starting this one again could lose a write, so its requests wait for the book.
    if (book) this.startLane("archive");
  }

  /** The searches that are under way begin again, with it. */
  useBook(book: ArrayBufferLike): void {
    if (this.book) return;
    this.book = book;
    for (const name of ["review", "position", "archive"] as const) this.restartLane(name);
  }

  send(frame: Frame): void {
    const { id, type } = JSON.parse(frame.json) as { id: number; type: string };
    if (type === "stop") {
      this.kept.delete(id);
      const request = this.open.get(id);
      if (request) raise(request.stop);
    } else if (type === "file") {
      this.kept.set(id, frame);
      queueMicrotask(() => this.events.received({ json: JSON.stringify({ id, progress: {} }) }));
    } else {
      const lane = this.laneByType?.get(type) ?? "quick";
      const stop = newStopSignal(this.setup.shared);
      this.open.set(id, { frame, lane, stop });
      this.lanes.get(lane)?.ask(id, frame, stop, this.kept);
    }
  }

  private startLane(name: LaneName): Lane {
    const setup = laneSetup(name, this.setup, this.module, this.book);
    const lane = new Lane(this.setup.worker, setup, (message) => this.hear(name, message));
    this.lanes.set(name, lane);
    return lane;
  }

  private hear(name: LaneName, message: FromLane): void {
    if ("frame" in message) {
      this.events.received(message.frame);
    } else if ("finished" in message) {
      this.finish(message.finished);
    } else if ("laneByType" in message) {
      if (message.storage) this.report({ storage: message.storage });
      if (this.laneByType) return;
      this.laneByType = new Map(Object.entries(message.laneByType));
      this.events.opened();
    } else if (message.id === undefined) {
      this.report({ failed: message.failed });
    } else {
      this.finish(message.id);
      this.restartLane(name);
      this.events.received(errorFrame(message.id, message.failed));
    }
  }

  private finish(id: number): void {
    const request = this.open.get(id);
    if (request) raise(request.stop);
    this.open.delete(id);
  }

  private restartLane(name: LaneName): void {
    this.lanes.get(name)?.end();
    const restarted = this.startLane(name);
    for (const [id, { frame, lane, stop }] of this.open) {
      if (lane === name) restarted.ask(id, frame, stop, this.kept);
    }
  }
}

export function workerTransport(
  setup: EngineSetup,
  report: (state: EngineState) => void,
): Transport {
  return (events) => {
    let router: Router | undefined;
    const start = async (): Promise<void> => {
      const module = await WebAssembly.compile(setup.wasm);
      const late = new Promise<undefined>((resolve) => setTimeout(resolve, BOOK_PATIENCE_MS));
      router = new Router(setup, module, events, report, await Promise.race([setup.book, late]));
      router.useBook(await setup.book);
    };
    start().catch((error: unknown) => report({ failed: failure("browser.too_old", error) }));
    return (frame) => router?.send(frame);
  };
}
