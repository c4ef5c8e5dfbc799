// A plain model of the study's history, and random things that a user does to it. It shares only
// the rules of a move with the page, and keeps every state whole, for ever.

import { expect } from "@playwright/test";
import fc from "fast-check";
import { legalMoves, play, START } from "../src/game/board";
import type { GameRecord } from "../src/game/record";
import type { RecentGame } from "../src/history/versions";

/** No pass comes this early. */
const LONGEST_LINE = 6;
const TRANSCRIPTS = ["f5d6", "f5d6c3", "c4e3f6e6"];

/** A line is a transcript. */
export interface Study {
  /** Each position's line; among the moves of one position, the main one comes first. */
  lines: string[];
  comments: Record<string, string>;
  /** The recorded game, if it has a fixed end. */
  end?: string;
}

interface State {
  study: Study;
  /** Where the board stood before the change that made it, and after. */
  from: string;
  at: string;
  /** Whether that change opened a game. */
  opened: boolean;
  /** Whether no tab has gone on from it, so that Recent games must show it as a game. */
  latest: boolean;
  /** The saved games that its study has been, and so may replace. */
  titles: Set<string>;
}

interface Tab {
  past: State[];
  state: State;
  at: string;
  future: State[];
}

/** One tab of the real thing. */
export interface RealTab {
  move(square: string): Promise<void>;
  back(): Promise<void>;
  /** Types on, one letter at a time. */
  comment(more: string): Promise<void>;
  remove(): Promise<void>;
  promote(): Promise<void>;
  open(transcript: string): Promise<void>;
  reopen(row: number): Promise<void>;
  undo(): Promise<void>;
  redo(): Promise<void>;
  reload(): Promise<void>;
  newTab(): Promise<RealTab>;
  close(): Promise<void>;
  expectShown(study: Study, at: string): Promise<void>;
  recent(): Promise<RecentGame[]>;
}

export const movesOf = (line: string): string[] => line.match(/../g) ?? [];
export const boardAfter = (line: string): string => movesOf(line).reduce(play, START);
const prefixes = (line: string): string[] => movesOf(line).map((_, i) => line.slice(0, 2 * i + 2));
const after = ({ lines }: Study, line: string): string[] =>
  lines.filter((each) => each.slice(0, -2) === line);

export function mainOf(study: Study, line = ""): string {
  const [next] = after(study, line);
  return next && line !== study.end ? mainOf(study, next) : line;
}

/** All that a study holds, as text. */
export function outline(study: Study, line = ""): string {
  const rest = after(study, line).map((next) => `${next.slice(-2)}${outline(study, next)}`);
  return `{${study.comments[line] ?? ""}}${line === study.end ? "end" : ""}(${rest.join()})`;
}

export function studyIn({ moves, comment, continuations }: GameRecord): Study {
  const study: Study = { lines: [], comments: comment ? { "": comment } : {} };
  const add = (records: GameRecord["moves"], line: string): string =>
    records.reduce((before, record) => {
      study.lines.push(before + record.move);
      if (record.comment) study.comments[before + record.move] = record.comment;
      record.variations?.forEach((variation) => add(variation, before));
      return before + record.move;
    }, line);
  const end = add(moves, "");
  continuations?.forEach((records) => add(records, end));
  return continuations ? { ...study, end } : study;
}

const BLANK: Study = { lines: [], comments: {} };
const copy = (tab: Tab): Tab => ({ ...tab, past: [...tab.past], future: [...tab.future] });

export class World<Real extends RealTab = RealTab> {
  private tab: Tab = {
    past: [],
    state: { study: BLANK, from: "", at: "", opened: true, latest: true, titles: new Set() },
    at: "",
    future: [],
  };
  private other?: { tab: Tab; real: Real };
  /** What a new tab starts as. */
  private lastChanged?: Tab;
  private readonly states: State[] = [];

  constructor(public real: Real) {}

  get study(): Study {
    return this.tab.state.study;
  }

  get titles(): Set<string> {
    return this.tab.state.titles;
  }

  private arrive(state: State, at: string, opening: boolean): void {
    this.tab.state.latest = opening;
    state.latest = true;
    Object.assign(this.tab, { state, at });
    this.lastChanged = copy(this.tab);
  }

  /** Other `titles` make it another game. */
  change(study: Study, at: string, titles = this.titles): void {
    const opened = titles !== this.titles;
    const state = { study, from: this.tab.at, at, opened, latest: true, titles };
    this.states.push(state);
    this.tab.past.push(this.tab.state);
    this.tab.future = [];
    this.arrive(state, at, opened);
  }

  private step(at: string): void {
    this.tab.at = at;
    if (this.lastChanged?.state === this.tab.state) this.lastChanged.at = at;
  }

  async move(choice: number): Promise<void> {
    if (movesOf(this.tab.at).length >= LONGEST_LINE) return this.back();
    const legal = legalMoves(boardAfter(this.tab.at));
    const square = legal[choice % Math.min(legal.length, 3)] ?? "";
    const line = this.tab.at + square;
    if (this.study.lines.includes(line)) this.step(line);
    else this.change({ ...this.study, lines: [...this.study.lines, line] }, line);
    await this.real.move(square);
  }

  async back(): Promise<void> {
    if (!this.tab.at) return;
    this.step(this.tab.at.slice(0, -2));
    await this.real.back();
  }

  async comment(choice: number): Promise<void> {
    const { study } = this;
    const { at } = this.tab;
    // A step back and forth ends any earlier typing, which would be the same step.
    if (at) {
      await this.back();
      this.step(at);
      await this.real.move(at.slice(-2));
    } else if (study.comments[at]) return;
    const more = `n${choice}`;
    const comments = { ...study.comments, [at]: (study.comments[at] ?? "") + more };
    this.change({ ...study, comments }, at);
    await this.real.comment(more);
  }

  async remove(): Promise<void> {
    const { study } = this;
    const { at } = this.tab;
    if (!at) return;
    const lines = study.lines.filter((line) => !line.startsWith(at));
    const comments = Object.entries(study.comments).filter(([line]) => !line.startsWith(at));
    const end = study.end?.startsWith(at) ? undefined : study.end;
    this.change({ lines, comments: Object.fromEntries(comments), end }, at.slice(0, -2));
    await this.real.remove();
  }

  async promote(): Promise<void> {
    const { study } = this;
    const { at } = this.tab;
    if (mainOf(study).startsWith(at)) return;
    const lines = [...new Set([...prefixes(at), ...study.lines])];
    this.change({ lines, comments: study.comments }, at);
    await this.real.promote();
  }

  async open(choice: number): Promise<void> {
    const end = TRANSCRIPTS[choice % TRANSCRIPTS.length] ?? "";
    this.change({ lines: prefixes(end), comments: {}, end }, end, new Set());
    await this.real.open(end);
  }

  async reopen(choice: number): Promise<void> {
    const rows = (await this.real.recent()).slice(0, 3);
    const row = choice % rows.length;
    const chosen = rows[row];
    if (!chosen) return;
    const study = studyIn(chosen.version.game);
    const same = this.states.filter((state) => outline(state.study) === outline(study));
    expect(same, "a recent game was once on the board").not.toEqual([]);
    await this.real.reopen(row);
    // The model does not say where in it the board stands.
    const at = (await this.real.recent())[0]?.version.path.join("") ?? "";
    this.change(study, at, new Set(same.flatMap(({ titles }) => [...titles])));
    for (const state of same) state.latest = false;
  }

  async undo(): Promise<void> {
    const last = this.tab.past.pop();
    if (last) {
      this.tab.future.push(this.tab.state);
      this.arrive(last, this.tab.state.from, this.tab.state.opened);
    }
    await this.real.undo();
  }

  async redo(): Promise<void> {
    const next = this.tab.future.pop();
    if (next) {
      this.tab.past.push(this.tab.state);
      this.arrive(next, next.at, next.opened);
    }
    await this.real.redo();
  }

  reload = (): Promise<void> => this.real.reload();

  /** Opens a second tab, or goes over to the other one. */
  async switchTab(): Promise<void> {
    const next = this.other ?? {
      tab: this.lastChanged ? copy(this.lastChanged) : new World(this.real).tab,
      real: (await this.real.newTab()) as Real,
    };
    this.other = { tab: this.tab, real: this.real };
    ({ tab: this.tab, real: this.real } = next);
  }

  async closeTab(): Promise<void> {
    await this.switchTab();
    await this.other?.real.close();
    this.other = undefined;
  }

  async checkNewTab(): Promise<void> {
    const tab = await this.real.newTab();
    await tab.expectShown(this.lastChanged?.state.study ?? BLANK, this.lastChanged?.at ?? "");
    await tab.close();
  }

  async check(): Promise<void> {
    await this.real.expectShown(this.study, this.tab.at);
    const recent = await this.real.recent();
    const heads = recent.map(({ version }) => outline(studyIn(version.game)));
    const others = recent.flatMap((row) => row.others.map(({ game }) => outline(studyIn(game))));
    const found = new Set([outline(BLANK), ...heads]);
    const texts = (states: State[]): string[] => states.map(({ study }) => outline(study));
    const hidden = texts(this.states.filter(({ latest }) => latest)).filter((t) => !found.has(t));
    const lost = texts(this.states).filter((text) => !found.has(text) && !others.includes(text));
    if (hidden.length + lost.length > 0) expect({ hidden, lost }).toEqual({ hidden: [], lost: [] });
  }
}

/** How often each is done. */
export const WEIGHTS = {
  move: 5,
  back: 2,
  comment: 3,
  remove: 2,
  promote: 2,
  open: 2,
  reopen: 1,
  undo: 5,
  redo: 3,
  reload: 1,
  switchTab: 2,
  closeTab: 1,
};

/** Sequences of a name and a number, by which the action makes its choice. */
export function sessions<Name extends string>(
  weights: Record<Name, number>,
  length: { minLength?: number; maxLength: number },
): fc.Arbitrary<[Name, number][]> {
  const names = Object.entries<number>(weights).flatMap(([name, weight]) =>
    Array<Name>(weight).fill(name as Name),
  );
  const action = fc.tuple(fc.constantFrom(...names), fc.nat(11));
  return fc.noBias(fc.array(action, { ...length, size: "max" }));
}
