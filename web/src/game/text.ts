import { translations } from "../state/language";
import type { Move } from "./board";
import type { GameInfo } from "./record";

/** The words of the game, shared by every view. */
export const words = translations(
  {
    black: "Black",
    white: "White",
    empty: "empty",
    pass: "pass",
    proved: "proved",
    solved: "solved",
    estimate: "estimate",
    bound: "winner proved",
    likely: (percent: number) => `${percent}% to the end`,
    depth: (depth: number) => `depth ${depth}`,
    toMove: (side: string) => `${side} to move`,
    passes: (side: string) => `${side} has no move and passes`,
    wins: (side: string, score: string) => `${side} wins ${score}`,
    winsOnTime: (side: string) => `${side} wins on time`,
    winsByResignation: (side: string) => `${side} wins by resignation`,
    draw: "Draw, 32–32",
    recordedWin: (side: string) => `Recorded as a win for ${side}`,
    recordedDraw: "Recorded as a draw",
    noDiscs: "The board is empty",
    discs: (count: number) => `${count} discs`,
  },
  {
    black: "黒",
    white: "白",
    empty: "空き",
    pass: "パス",
    proved: "確定",
    solved: "読み切り",
    estimate: "推定",
    bound: "勝敗確定",
    likely: (percent) => `${percent}% 終局まで`,
    depth: (depth) => `${depth}手読み`,
    toMove: (side) => `${side}番`,
    passes: (side) => `${side}は打てないためパス`,
    wins: (side, score) => `${score}で${side}の勝ち`,
    winsOnTime: (side) => `時間切れで${side}の勝ち`,
    winsByResignation: (side) => `投了で${side}の勝ち`,
    draw: "32–32で引き分け",
    recordedWin: (side) => `記録では${side}の勝ち`,
    recordedDraw: "記録では引き分け",
    noDiscs: "盤に石がありません",
    discs: (count) => `${count}石`,
  },
);

export const moveText = (move: Move): string => (move === "pass" ? words.pass : move);

export const lineText = (moves: readonly Move[], most: number): string =>
  moves.slice(0, most).map(moveText).join(" ");

export function occasionText({ event = "", date = "" }: Pick<GameInfo, "event" | "date">): string {
  return [event, !event.includes(date) && date].filter(Boolean).join(" · ");
}

/** A proved number of discs is whole, and an estimate always has a decimal. */
export const discsText = (discs: number, exact: boolean): string => discs.toFixed(exact ? 0 : 1);

export function scoreText(score: number, exact: boolean): string {
  const size = discsText(Math.abs(score), exact);
  return Number(size) === 0 ? size : (score > 0 ? "+" : "−") + size;
}

/** Of a book score. */
export const errorText = (error: number): string =>
  error === 0 ? words.solved : `±${error.toFixed(1)}`;

export function percentText(share: number): string {
  const percent = Math.round(share * 100);
  return percent === 0 && share > 0 ? "<1%" : `${percent}%`;
}
