// Serves bare-page.ts with the engine's files, and opens it in Chromium.

import { once } from "node:events";
import { readFileSync } from "node:fs";
import { createServer } from "node:http";
import { extname, join } from "node:path";
import { env } from "node:process";
import { URL } from "node:url";
import { chromium } from "@playwright/test";
import { bundle } from "../bundle.js";

const MEDIA_TYPES = new Map([
  [".js", "text/javascript"],
  [".html", "text/html"],
]);
const ISOLATION = {
  "Cross-Origin-Opener-Policy": "same-origin",
  "Cross-Origin-Embedder-Policy": "require-corp",
};

/** Under /shared/ the page is isolated, and so may share memory; under any other folder it is not. */
export async function serveEngine(/** @type {string} */ engineFolder) {
  /** @type {Map<string, Uint8Array | string>} */
  const files = new Map([["index.html", '<script type="module" src="page.js"></script>']]);
  for (const file of bundle({ page: "bench/bare-page.ts", worker: "src/worker/main.ts" })) {
    files.set(file.path, file.contents);
  }
  for (const name of ["engine.js", "engine.wasm"]) {
    files.set(name, readFileSync(join(engineFolder, name)));
  }
  for (const name of ["weights.bin", "book.bin"]) {
    files.set(name, readFileSync(new URL(`../../assets/${name}`, import.meta.url)));
  }
  const server = createServer((request, response) => {
    const [, folder, name = ""] = (request.url ?? "").split(/[/?]/);
    response.writeHead(files.has(name) ? 200 : 404, {
      "Content-Type": MEDIA_TYPES.get(extname(name)) ?? "application/octet-stream",
      ...(folder === "shared" && ISOLATION),
    });
    response.end(files.get(name));
  });
  await once(server.listen(0, "127.0.0.1").unref(), "listening");
  return `http://127.0.0.1:${/** @type {import("node:net").AddressInfo} */ (server.address()).port}`;
}

export const launchChromium = () =>
  chromium.launch({ executablePath: env["KAESHI_CHROMIUM"] ?? "/usr/bin/chromium-headless-shell" });

/**
 * @param {import("@playwright/test").Page} page
 * @param {string} origin
 * @param {{ shared: boolean, threads: number, hash: number }} settings
 */
export async function startEngine(page, origin, { shared, threads, hash }) {
  await page.goto(`${origin}/${shared ? "shared" : "plain"}/index.html`);
  const state = await page.evaluate(
    (given) => globalThis.window.engine.start(given.threads, given.hash),
    { threads, hash },
  );
  if ("failed" in state) throw new Error(JSON.stringify(state.failed));
  return state;
}
