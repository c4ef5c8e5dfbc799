// The engine's codes and their English, read from src/*/*codes.hpp so that it is written only once.

import { readdirSync, readFileSync } from "node:fs";
import { URL } from "node:url";

const SOURCES = new URL("../src/", import.meta.url);
const STRING = /"(?:[^"\\]|\\.)*"/g;
const CODE = new RegExp(
  String.raw`\bCode \w+\{\s*"([\w.]+)",((?:\s*${STRING.source})+)\s*\};`,
  "g",
);

/** @returns {[code: string, english: string][]} */
function codesIn(/** @type {string} */ header) {
  const found = [...header.matchAll(CODE)];
  if (found.length !== header.split(/\bconstexpr Code\b/).length - 1) {
    throw new Error(`each Code must be a name and plain string literals:\n${header}`);
  }
  return found.map(([, code = "", literals = ""]) => [
    code,
    (literals.match(STRING) ?? []).map((literal) => String(JSON.parse(literal))).join(""),
  ]);
}

/** @returns {[code: string, english: string][]} */
export function allCodes() {
  return readdirSync(SOURCES, { recursive: true, encoding: "utf8" })
    .filter((path) => path.endsWith("codes.hpp"))
    .sort()
    .flatMap((path) => codesIn(readFileSync(new URL(path, SOURCES), "utf8")));
}
