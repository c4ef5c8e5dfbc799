// node site-engine.js ENGINE [--signature]: compares the site's engine, in Chromium, with the
// program that KAESHI_BIN names. ENGINE is build-site/engine. With --signature it only checks that
// the two search the same nodes.

import { execFileSync } from "node:child_process";
import { log } from "node:console";
import { argv, env } from "node:process";
import { fileURLToPath, URL } from "node:url";
import { launchChromium, serveEngine, startEngine } from "./bare-site.js";

/** @typedef {{ nodes: number, seconds: number }} Effort */
/** @typedef {{ midgame: Effort, endgame: Effort }} Bench */

const HASH = 128;
const ROUNDS = 3;
const STOPS = 20;

const [engineFolder, mode] = argv.slice(2);
if (!engineFolder) throw new Error("usage: node site-engine.js ENGINE [--signature]");
const program = env["KAESHI_BIN"] ?? fileURLToPath(new URL("../../build/kaeshi", import.meta.url));
const origin = await serveEngine(engineFolder);
const browser = await launchChromium();

/** @returns {Bench} */
function benchNative(/** @type {number} */ threads) {
  const flags = ["bench", "--json", `--threads=${threads}`, `--hash=${HASH}`];
  const lines = execFileSync(program, flags, { encoding: "utf8" }).trim().split("\n");
  const [midgame, endgame] = lines.map((line) => JSON.parse(line));
  return { midgame, endgame };
}

/**
 * @template Result
 * @param {{ shared: boolean, threads: number }} settings
 * @param {(page: import("@playwright/test").Page) => Promise<Result>} use
 */
async function withEngine(settings, use) {
  const page = await browser.newPage();
  await startEngine(page, origin, { ...settings, hash: HASH });
  return use(page).finally(() => page.close());
}

const benchSite = (/** @type {boolean} */ shared, /** @type {number} */ threads) =>
  withEngine({ shared, threads }, async (page) => {
    const answer = page.evaluate(() => globalThis.window.engine.defineMessage("bench")({}));
    return /** @type {Bench} */ (await answer);
  });

/** In the page: the milliseconds from a stop to the answer, while a review runs as well. */
async function timeStops(/** @type {number} */ count) {
  const { engine, AbortController, performance, setTimeout } = globalThis.window;
  const { game } = /** @type {{ game: object }} */ (
    await engine.defineMessage("read")({ text: "f5d6c3d3c4f4", number: 1 })
  );
  void engine.defineMessage("review")({ game });
  const times = [];
  for (let i = 0; i < count; i++) {
    const stop = new AbortController();
    let answered;
    await new Promise((onProgress) => {
      answered = engine.defineMessage("analyze")(
        { board: "f5" },
        { hurry: stop.signal, onProgress },
      );
    });
    await new Promise((resolve) => setTimeout(resolve, 200 + 7 * i));
    const start = performance.now();
    stop.abort();
    await answered;
    times.push(Math.round(performance.now() - start));
  }
  return times.sort((a, b) => a - b);
}

async function checkSignature() {
  const signatureOf = (/** @type {Bench} */ bench) => bench.midgame.nodes + bench.endgame.nodes;
  const native = signatureOf(benchNative(1));
  const site = signatureOf(await benchSite(true, 1));
  if (site !== native) throw new Error(`the site's signature is ${site}, and not ${native}`);
  log(`signature ${site}, natively and in the browser`);
}

async function measure() {
  /** @type {[name: string, run: () => Bench | Promise<Bench>, results: Bench[]][]} */
  const rivals = [
    ["native, 1 thread", () => benchNative(1), []],
    ["site, 1 thread", () => benchSite(true, 1), []],
    ["site, no shared memory", () => benchSite(false, 1), []],
    ["native, 2 threads", () => benchNative(2), []],
    ["site, 2 threads", () => benchSite(true, 2), []],
  ];
  for (let round = 0; round < ROUNDS; round++) {
    for (const [, run, results] of rivals) results.push(await run());
  }
  for (const part of /** @type {const} */ (["endgame", "midgame"])) {
    const best = rivals.map(([, , results]) => Math.min(...results.map((r) => r[part].seconds)));
    log(`${part}: the best of ${ROUNDS} in turns, and its speed against the first`);
    best.forEach((seconds, i) => {
      const speed = Math.round((100 * Number(best[0])) / seconds);
      log(`  ${rivals[i]?.[0].padEnd(24)}${seconds.toFixed(2)} s  ${speed}%`);
    });
  }
  for (const shared of [true, false]) {
    const times = await withEngine({ shared, threads: 2 }, (page) =>
      page.evaluate(timeStops, STOPS),
    );
    const kind = shared ? "with" : "without";
    log(`a stop ${kind} shared memory: median ${times[STOPS / 2]} ms, longest ${times.at(-1)} ms`);
  }
}

await (mode === "--signature" ? checkSignature() : measure()).finally(() => browser.close());
