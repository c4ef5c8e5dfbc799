// The positions chosen for the worksheet, shared by all tabs. Each is stored under its board, so
// that two tabs can add to it at once.

import { computed, signal } from "@preact/signals";
import type { Message } from "../engine/messages";
import type { Line } from "../engine/search";
import { type Board, isBoard, isOver, type Move, mustPass, play } from "../game/board";
import { now } from "../history/versions";
import { allTabs, reportStored } from "../state/stored";
import { showError, showToast } from "../state/toasts";
import { showWorksheet } from "./state";
import { text } from "./text";

const MOST_PROBLEMS = 60;
const PREFIX = "worksheet.";
const TITLE = "worksheet-title";

export interface Solution {
  line: Move[];
  score: number;
  exact: boolean;
  /** The mistake that was made here. */
  played?: Move;
  /** Why it is better than another move, which each names. */
  reasons?: Message[];
}

export interface Problem {
  board: Board;
  caption?: string;
  /** What a review or a puzzle knows of it. */
  solution?: Solution;
}

export interface Entry extends Problem {
  order: number;
  /** Every move, best first, once the worksheet has asked the engine. */
  lines?: Line[];
}

const revision = signal(0);
addEventListener("storage", ({ key }) => {
  if (key?.includes("worksheet") ?? true) revision.value++;
});

function entryOf(board: Board): Entry | undefined {
  const entry = allTabs.get(PREFIX + board) as Entry | null | undefined;
  return isBoard(board) && entry?.board === board ? entry : undefined;
}

function changed(): void {
  reportStored(
    "worksheet",
    allTabs.refusedNames().some((name) => name.startsWith("worksheet")),
  );
  revision.value = revision.peek() + 1;
}

export const worksheet = computed(() => {
  void revision.value;
  const entries = allTabs.list(PREFIX).flatMap((board) => entryOf(board) ?? []);
  return entries.sort((a, b) => a.order - b.order);
});

export const worksheetTitle = computed(() => {
  void revision.value;
  const title = allTabs.get(TITLE);
  return typeof title === "string" ? title : "";
});

export function setWorksheetTitle(title: string): void {
  allTabs.set(TITLE, title);
  changed();
}

/** Nothing happens if another tab has removed it. */
export function changeEntry(board: Board, fields: Partial<Entry>): void {
  const entry = entryOf(board);
  if (entry) allTabs.set(PREFIX + board, { ...entry, ...fields });
  changed();
}

/** Gives the way to put them back. */
export function removeEntries(entries: readonly Entry[]): () => void {
  for (const { board } of entries) allTabs.remove(PREFIX + board);
  changed();
  return () => {
    for (const entry of entries) allTabs.set(PREFIX + entry.board, entry);
    changed();
  };
}

const asked = (board: Board): Board => (mustPass(board) ? play(board, "pass") : board);

export const isOnWorksheet = ({ board }: Problem): boolean =>
  worksheet.value.some((entry) => entry.board === asked(board));

export function addToWorksheet(problems: readonly Problem[]): void {
  const playable = problems.filter(({ board }) => !isOver(board));
  if (playable.length === 0) return showError(text.noMove);
  const fresh = playable.filter((problem) => !isOnWorksheet(problem));
  if (worksheet.value.length + fresh.length > MOST_PROBLEMS) {
    return showError(text.full(MOST_PROBLEMS));
  }
  for (const problem of playable) {
    const board = asked(problem.board);
    const old = entryOf(board);
    const solution = problem.solution ?? old?.solution;
    allTabs.set(PREFIX + board, { ...problem, board, order: now(), ...old, solution });
  }
  changed();
  showToast({ message: text.added(worksheet.value.length), action: [text.show, showWorksheet] });
}
