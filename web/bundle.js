// What the served page and the site are both built with.

import { Buffer } from "node:buffer";
import { readFileSync } from "node:fs";
import { basename } from "node:path";
import { fileURLToPath, URL } from "node:url";
import { buildSync } from "esbuild";
import { allCodes } from "./codes.js";

/** @typedef {{ path: string, contents: Uint8Array }} BuiltFile */

const bundledPackages = [
  "preact",
  "@preact/signals",
  "lucide-preact",
  "crc-32",
  "@fontsource-variable/inter",
];

const DATA_CREDIT = `WTHOR

The tournament games of WTHOR, gathered by the French Othello Federation, chose most of the opening
book's positions and trained the model of human play.
`;

/** The notices that must travel with the bundled packages, and any `others`. */
export function licences(/** @type {string[]} */ others = []) {
  const notices = bundledPackages.map((name) => {
    const file = new URL(`node_modules/${name}/LICENSE`, import.meta.url);
    return `${name}\n\n${readFileSync(file, "utf8")}`;
  });
  const contents = Buffer.from([...notices, ...others, DATA_CREDIT].join("\n\n"));
  return { path: "licences.txt", contents };
}

/**
 * @param {Record<string, string>} entryPoints each output's name, and its source
 * @param {Record<string, unknown>} constants what the sources have declared and left undefined
 * @param {import("esbuild").BuildOptions} options
 * @returns {BuiltFile[]}
 */
export function bundle(entryPoints, constants = {}, options = {}) {
  const values = Object.entries({ ENGLISH_BY_CODE: Object.fromEntries(allCodes()), ...constants });
  const { outputFiles } = buildSync({
    absWorkingDir: fileURLToPath(new URL(".", import.meta.url)),
    entryPoints,
    loader: { ".html": "copy", ".svg": "copy", ".png": "copy", ".woff2": "file" },
    target: ["es2022", "chrome123", "firefox121", "safari17.5"],
    define: Object.fromEntries(values.map(([name, value]) => [name, JSON.stringify(value)])),
    format: "esm",
    charset: "utf8",
    bundle: true,
    minify: true,
    legalComments: "none",
    outdir: "page",
    ...options,
    write: false,
  });
  return outputFiles.map(({ path, contents }) => ({ path: basename(path), contents }));
}
