// node build.js OUTPUT.cpp: bundles the page, and writes it as the definition of pageFiles().

import { Buffer } from "node:buffer";
import { readFileSync, writeFileSync } from "node:fs";
import { basename, extname } from "node:path";
import { argv } from "node:process";
import { fileURLToPath, URL } from "node:url";
import { buildSync } from "esbuild";
import { allCodes } from "./codes.js";

const mediaTypes = new Map([
  [".html", "text/html; charset=utf-8"],
  [".js", "text/javascript; charset=utf-8"],
  [".css", "text/css; charset=utf-8"],
  [".svg", "image/svg+xml"],
  [".woff2", "font/woff2"],
  [".txt", "text/plain; charset=utf-8"],
]);

const bundledPackages = [
  "preact",
  "@preact/signals",
  "lucide-preact",
  "@fontsource-variable/inter",
];

/** The notices that must travel with the bundled packages. */
function licences() {
  const notices = bundledPackages.map((name) => {
    const file = new URL(`node_modules/${name}/LICENSE`, import.meta.url);
    return `${name}\n\n${readFileSync(file, "utf8")}`;
  });
  return { path: "licences.txt", contents: Buffer.from(notices.join("\n\n")) };
}

/** @param {{ path: string, contents: Uint8Array }} file */
function tableRow({ path, contents }) {
  const mediaType = mediaTypes.get(extname(path));
  if (!mediaType) throw new Error(`${path} has no known media type`);
  const escaped = Array.from(contents, (byte) => `\\${byte.toString(8)}`).join("");
  return `    {"/${basename(path)}", "${mediaType}", {"${escaped}", ${contents.length}}},`;
}

const output = argv[2];
if (!output) throw new Error("usage: node build.js OUTPUT.cpp");

const { outputFiles } = buildSync({
  absWorkingDir: fileURLToPath(new URL(".", import.meta.url)),
  entryPoints: [
    { in: "src/main.tsx", out: "main" },
    { in: "src/index.html", out: "index" },
    { in: "src/icon.svg", out: "icon" },
  ],
  loader: { ".html": "copy", ".svg": "copy", ".woff2": "file" },
  target: ["es2022", "chrome123", "firefox121", "safari17.5"],
  define: { ENGLISH_BY_CODE: JSON.stringify(Object.fromEntries(allCodes())) },
  format: "esm",
  charset: "utf8",
  bundle: true,
  minify: true,
  legalComments: "none",
  outdir: "page",
  write: false,
});

writeFileSync(
  output,
  `#include "server/page.hpp"

std::span<const kaeshi::impl::PageFile> kaeshi::impl::pageFiles() {
  static constexpr PageFile kFiles[] = {
${[...outputFiles, licences()].map(tableRow).join("\n")}
  };
  return kFiles;
}
`,
);
