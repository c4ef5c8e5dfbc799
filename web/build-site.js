// node build-site.js FOLDER ENGINE: writes the site, given the folder of Emscripten's output.

import { Buffer } from "node:buffer";
import { createHash } from "node:crypto";
import { mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { basename, dirname, join } from "node:path";
import { argv } from "node:process";
import { URL } from "node:url";
import { constants, gzipSync } from "node:zlib";
import { bundle, licences } from "./bundle.js";

/** @typedef {import("./bundle.js").BuiltFile} BuiltFile */

// An interrupted download loses at most the pieces that were under way.
const PIECE_BYTES = 2 ** 19;
const EARLIER_OUTPUT = /^(app|data)-[0-9a-f]{16}$/;

const [folder, engine] = argv.slice(2);
if (!folder || !engine) throw new Error("usage: node build-site.js FOLDER ENGINE");

const source = (/** @type {string} */ path) => readFileSync(new URL(path, import.meta.url));
const sha256 = (/** @type {Uint8Array} */ bytes) => createHash("sha256").update(bytes).digest();

/** Moves files into a folder that is named after their contents, so no cache can mix versions. */
function inOwnFolder(/** @type {string} */ kind, /** @type {BuiltFile[]} */ files) {
  const digest = sha256(Buffer.concat(files.map((file) => file.contents)));
  const name = `${kind}-${digest.toString("hex", 0, 8)}`;
  return {
    name,
    files: files.map(({ path, contents }) => ({ path: `${name}/${path}`, contents })),
  };
}

/** The pieces are not named .gz, since some hosts would then unpack them on the way. */
function packed(
  /** @type {string} */ name,
  /** @type {Uint8Array} */ bytes,
  strategy = constants.Z_DEFAULT_STRATEGY,
) {
  const whole = gzipSync(bytes, { level: 9, strategy });
  const pieces = Array.from({ length: Math.ceil(whole.length / PIECE_BYTES) }, (_, i) => ({
    path: `${name}-${i}.bin`,
    contents: whole.subarray(i * PIECE_BYTES, (i + 1) * PIECE_BYTES),
  }));
  return inOwnFolder("data", pieces).files;
}

/** @returns {import("./src/site/files").SiteFile[]} */
function listed(/** @type {BuiltFile[]} */ files) {
  return files.map(({ path, contents }) => ({
    path,
    bytes: contents.length,
    sha256: sha256(contents).toString("base64"),
  }));
}

const packs = {
  // The weights repeat nothing but runs of zeros, and looking for more makes them larger.
  weights: packed("weights", source("../assets/weights.bin"), constants.Z_RLE),
  book: packed("book", source("../assets/book.bin")),
  wasm: packed("wasm", readFileSync(join(engine, "engine.wasm"))),
};
const PACKS = Object.fromEntries(Object.entries(packs).map(([name, all]) => [name, listed(all)]));

const app = inOwnFolder("app", [
  ...bundle({ main: "src/site/main.tsx", worker: "src/worker/main.ts" }, { PACKS }),
  ...bundle({ start: "src/site/start.ts" }, {}, { format: "iife", target: "es2015" }),
  { path: "engine.js", contents: readFileSync(join(engine, "engine.js")) },
]);

const shell = [
  ...app.files,
  ...bundle({
    icon: "src/icon.svg",
    "icon-192": "src/site/icon-192.png",
    "icon-512": "src/site/icon-512.png",
  }),
  { path: "manifest.json", contents: source("src/site/manifest.json") },
  licences(
    readdirSync(engine)
      .filter((name) => name.endsWith(".licence"))
      .map((name) => `${basename(name, ".licence")}\n\n${readFileSync(join(engine, name))}`),
  ),
];

const INDEX = String(source("src/site/index.html")).replaceAll("APP/", `${app.name}/`);
const serviceWorker = bundle(
  { "service-worker": "src/site/service-worker/main.ts" },
  { INDEX, PACKS, SHELL: listed(shell) },
  { format: "iife" },
);

mkdirSync(folder, { recursive: true });
for (const name of readdirSync(folder).filter((each) => EARLIER_OUTPUT.test(each))) {
  rmSync(join(folder, name), { recursive: true });
}
const index = { path: "index.html", contents: Buffer.from(INDEX) };
for (const file of [...Object.values(packs).flat(), ...shell, index, ...serviceWorker]) {
  mkdirSync(dirname(join(folder, file.path)), { recursive: true });
  writeFileSync(join(folder, file.path), file.contents);
}
