// node build.js OUTPUT.cpp: bundles the page, and writes it as the definition of pageFiles().

import { writeFileSync } from "node:fs";
import { extname } from "node:path";
import { argv } from "node:process";
import { bundle, licences } from "./bundle.js";

const mediaTypes = new Map([
  [".html", "text/html; charset=utf-8"],
  [".js", "text/javascript; charset=utf-8"],
  [".css", "text/css; charset=utf-8"],
  [".svg", "image/svg+xml"],
  [".woff2", "font/woff2"],
  [".txt", "text/plain; charset=utf-8"],
]);

/** @param {import("./bundle.js").BuiltFile} file */
function tableRow({ path, contents }) {
  const mediaType = mediaTypes.get(extname(path));
  if (!mediaType) throw new Error(`${path} has no known media type`);
  const escaped = Array.from(contents, (byte) => `\\${byte.toString(8)}`).join("");
  return `    {"/${path}", "${mediaType}", {"${escaped}", ${contents.length}}},`;
}

const output = argv[2];
if (!output) throw new Error("usage: node build.js OUTPUT.cpp");

const files = bundle({ main: "src/main.tsx", index: "src/index.html", icon: "src/icon.svg" });

writeFileSync(
  output,
  `#include "server/page.hpp"

std::span<const kaeshi::impl::PageFile> kaeshi::impl::pageFiles() {
  static constexpr PageFile kFiles[] = {
${[...files, licences()].map(tableRow).join("\n")}
  };
  return kFiles;
}
`,
);
