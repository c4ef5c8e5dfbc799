// Every text is in both languages. The sources are read; no browser is needed.

import { readdirSync, readFileSync } from "node:fs";
import { expect, test } from "@playwright/test";
import ts from "typescript";
import { allCodes } from "../codes.js";
import { JAPANESE_BY_CODE } from "../src/engine/japanese";

const JAPANESE = /[\p{sc=Hiragana}\p{sc=Katakana}\p{sc=Han}]/u;
const SHOWN_ATTRIBUTES = ["aria-label", "alt", "label", "message", "placeholder", "title"];
/** The same in both languages, as are colours. */
const NAMES = /Kaeshi|English|WTHOR|GGF|SGF|PGN|SVG|PNG|https|^#\w+$/g;

function sources(folder: string, pattern: RegExp): [path: string, text: string][] {
  const root = new URL(folder, import.meta.url);
  return readdirSync(root, { recursive: true, encoding: "utf8" })
    .filter((path) => pattern.test(path))
    .map((path) => [path, readFileSync(new URL(path, root), "utf8")]);
}

const hasWords = (text: string): boolean => /[A-Za-z]{3}/.test(text.replace(NAMES, ""));
const isUntranslated = (text: string): boolean => hasWords(text) && !JAPANESE.test(text);

function descendants(node: ts.Node, found: ts.Node[] = []): ts.Node[] {
  found.push(node);
  node.forEachChild((child) => void descendants(child, found));
  return found;
}

/** What it spells out, without the values that are put in. */
function wording(node: ts.Node | undefined): string {
  if (node && ts.isJsxExpression(node)) return wording(node.expression);
  if (node && (ts.isStringLiteralLike(node) || ts.isJsxText(node))) return node.text.trim();
  if (!node || !ts.isTemplateExpression(node)) return "";
  return [node.head, ...node.templateSpans.map(({ literal }) => literal)]
    .map(({ text }) => text)
    .join(" ");
}

/** The entries of a `translations` call that its second half lacks, or leaves in English. */
function untranslated(english: ts.Node, japanese: ts.Node | undefined): string[] {
  const entries = (node: ts.Node | undefined): ts.Node[] => {
    if (node && ts.isObjectLiteralExpression(node)) return node.properties.flatMap(entries);
    if (node && ts.isPropertyAssignment(node)) return entries(node.initializer);
    if (node && ts.isArrayLiteralExpression(node)) return [...node.elements];
    return node ? [node] : [];
  };
  const texts = entries(japanese).map((entry) => descendants(entry).map(wording).join(" "));
  const lacking = entries(english).length === texts.length ? [] : ["another number of entries"];
  return [...lacking, ...texts.filter(isUntranslated).map((text) => text.trim())];
}

function faultsIn(source: string): string[] {
  const file = ts.createSourceFile("x.tsx", source, ts.ScriptTarget.Latest, true);
  return descendants(file).flatMap((node) => {
    const called = ts.isCallExpression(node) && node.expression.getText();
    const [first, second] = ts.isCallExpression(node) ? node.arguments : [];
    if (called === "translations" && first) return untranslated(first, second);
    const named = ts.isJsxAttribute(node) || ts.isPropertyAssignment(node);
    const shown = [
      (ts.isJsxText(node) || (ts.isJsxExpression(node) && ts.isJsxElement(node.parent))) && node,
      named && SHOWN_ATTRIBUTES.includes(node.name.getText()) && node.initializer,
      called === "showError" && first,
    ];
    const inTable = ts.findAncestor(
      node,
      (each) => ts.isCallExpression(each) && each.expression.getText() === "translations",
    );
    return inTable ? [] : shown.map((each) => wording(each || undefined)).filter(hasWords);
  });
}

test("the check finds English that is left in the Japanese, or written into a view", () => {
  const table =
    'translations({ a: "Open", b: (n) => `${n} moves` }, { a: "開く", b: (n) => `${n} moves` })';
  const view = '<p title="Help">Hello {text.a}</p>; showToast({ message: "Done" })';
  expect(faultsIn(`${table}; ${view}`)).toEqual(["moves", "Help", "Hello", "Done"]);
  expect(faultsIn('translations({ a: ["x", "y"] }, { a: ["一"] })')).toHaveLength(1);
});

test("every text of the page has its Japanese", () => {
  const faults = sources("../src/", /\.tsx?$/).flatMap(([path, text]) =>
    faultsIn(text).map((fault) => `${path}: ${fault}`),
  );
  expect(faults).toEqual([]);
});

test("the Japanese of the engine's codes is Japanese", () => {
  const left = allCodes().filter(([code]) => isUntranslated(JAPANESE_BY_CODE[code] ?? "missing"));
  expect(left).toEqual([]);
});

test("the layers that the page reaches word no error or warning in place", () => {
  const layers = /^(app|archive|base|book|core|formats|game|practice|search|study)\/.*pp$/;
  const inPlace =
    /\b(throw Error|verbatim)\(\s*(std::string\(|(fmt|std)::format\()?"[^"]*[a-z]{3}/g;
  const faults = sources("../../src/", layers).flatMap(([path, text]) =>
    [...text.matchAll(inPlace)].map(([found]) => `${path}: ${found}`),
  );
  expect(faults).toEqual([]);
});
