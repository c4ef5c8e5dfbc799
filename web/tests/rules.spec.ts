// The page's rules and game tree against the engine's. No browser is needed.

import { expect, test } from "@playwright/test";
import { type Board, isOver, legalMoves, mustPass, play, START } from "../src/game/board";
import { fromRecord, type GameRecord, newGame, toRecord } from "../src/game/record";
import { addLine, mainLine, nodeAt, promote, remove, update } from "../src/game/tree";
import { kaeshi } from "./server";

function seeded(seed: number): (bound: number) => number {
  return (bound) => (seed = (seed * 48271) % 2147483647) % bound;
}

function randomLine(board: Board, random: (bound: number) => number): string[] {
  if (isOver(board)) return [];
  const moves = mustPass(board) ? ["pass"] : legalMoves(board);
  const move = moves[random(moves.length)] ?? "";
  return [move, ...randomLine(play(board, move), random)];
}

test("random games end on the boards that the engine reaches", () => {
  const random = seeded(1);
  const games = Array.from({ length: 40 }, () => randomLine(START, random));
  expect(games.some((moves) => moves.includes("pass"))).toBe(true);
  const input = games.map((moves) => moves.filter((move) => move !== "pass").join("")).join("\n");
  const boards = kaeshi(["convert", "-", "--to", "board"], input).trim().split("\n");
  expect(games.map((moves) => moves.reduce(play, START))).toEqual(boards);
});

test("the page finds as many moves as the engine", () => {
  const perft = (board: Board, depth: number): number =>
    depth === 0 ? 1 : legalMoves(board).reduce((n, m) => n + perft(play(board, m), depth - 1), 0);
  const last = kaeshi(["perft", "5", "--json"]).trim().split("\n").at(-1) ?? "";
  expect(JSON.parse(last)).toEqual({ depth: 5, leaves: perft(START, 5) });
});

test("random trees come back unchanged from the engine", () => {
  const random = seeded(2);
  for (let round = 0; round < 5; round++) {
    let { root } = newGame(START, randomLine(START, random));
    for (let branch = 0; branch < 8; branch++) {
      const stem = mainLine(root).slice(0, random(60));
      const path = [...stem, ...randomLine(nodeAt(root, stem).board, random)];
      root = update(root, path, (node) => ({ ...node, notes: { comment: `line ${branch}` } }));
      if (random(2) === 0) root = promote(root, path);
    }
    const record = JSON.stringify(toRecord({ info: {}, root }));
    const answer = JSON.parse(kaeshi(["convert", "-", "--to", "json"], record)) as GameRecord;
    expect(fromRecord(answer).root).toEqual(root);
  }
});

test("deleting a variation gives back the tree from before it", () => {
  const { root } = newGame(START, ["f5", "d6", "c3"]);
  expect(remove(addLine(root, ["f5", "f6", "e6"]), ["f5", "f6"])).toEqual(root);
});
