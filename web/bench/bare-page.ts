// A page with the site's engine and nothing else, for site-engine.js.

import { connect, defineMessage, keepFile } from "../src/engine/client";
import { type EngineState, workerTransport } from "../src/worker/transport";

const bytesOf = async (name: string): Promise<ArrayBuffer> => (await fetch(name)).arrayBuffer();

async function start(threads: number, hashMegabytes: number): Promise<EngineState> {
  const setup = {
    worker: new URL("worker.js", location.href),
    shared: crossOriginIsolated,
    threads,
    hashMegabytes,
    wasm: await bytesOf("engine.wasm"),
    weights: await bytesOf("weights.bin"),
    book: bytesOf("book.bin"),
  };
  return new Promise((report) => connect(workerTransport(setup, report)));
}

const engine = { start, defineMessage, keepFile };

declare global {
  interface Window {
    engine: typeof engine;
  }
}
window.engine = engine;
