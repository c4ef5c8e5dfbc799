import type { Board, Color, Move, Square } from "../game/board";
import type { GameRecord } from "../game/record";
import { defineMessage } from "./client";
import type { Message } from "./messages";

export type Fault = "inaccuracy" | "mistake" | "blunder";
export type Phase = "opening" | "midgame" | "endgame";

/** A fact that holds after the played move and not after the better one, or the other way round. */
export interface Reason {
  kind: string;
  message: Message;
  /** They are best seen `after` so many entries of this `line`. */
  squares: Square[];
  line: "played" | "better";
  after: number;
}

/** Scores are in discs for the mover. */
export interface ReviewedMove {
  ply: number;
  side: Color;
  move: Square;
  score: number;
  best_move: Square;
  best_score: number;
  best_line: Move[];
  loss: number;
  exact: boolean;
  /** One of the scores is the opening book's. */
  book?: boolean;
  /** It was dealt, and is not judged. */
  given?: boolean;
  verdict: "best" | "good" | Fault;
  /** Of a marked move: the best play after it. */
  refutation?: Move[];
  /** Of a marked move, the more telling first. With none, it is a matter of calculation. */
  reasons?: Reason[];
  /** In a review: whether it is worth trying again. */
  retry?: boolean;
}

/** "level" is an estimate too near zero to call, and "draw" is proved. */
export type Standing = "loss" | "behind" | "level" | "draw" | "win";

/** Where a game was decided. `side` lost, trails, or let a win become a draw. */
export type Decision = { unfinished: boolean } & (
  | { kind: "level" }
  | { kind: "move"; side: Color; before: Standing; after: Standing }
  | { kind: "gradual"; side: Color; first_ply: number; last_ply: number }
  | { kind: "from_start"; side: Color }
  | { kind: "off_board"; side: Color; after: Standing }
);

/** One that an earlier release stored lacks the optional parts, until it is reread. */
export interface Review {
  /** Ply N is `moves[N - 1]`. */
  moves: ReviewedMove[];
  /** In a gradual loss, the costliest move on the way. */
  decisive_ply: number | null;
  decision?: Decision;
  dealt?: { moves: number; guessed: boolean };
  /** Plies: the costly mistakes that each player could have found, the most useful first. */
  lessons?: Record<Color, number[]>;
  /** For Black; `graph[N]` is the position after ply N. */
  graph: { score: number; exact: boolean }[];
  loss: Record<Color, Record<Phase | "total", number>>;
  seconds: number;
}

export const reviewGame = defineMessage<{ game: GameRecord; seconds: number }, Review, Review>(
  "review",
);

/** Judges the same scores again, by today's rules and the game's details as they now are. */
export const rereadReview = defineMessage<{ game: GameRecord; review: Review }, Review>(
  "reread_review",
);

/** Judges `move` in the place of a mistake that was made on `board`. */
export const judgeAnswer = defineMessage<
  { board: Board; mistake: ReviewedMove; move: Square },
  { right: boolean; tried: ReviewedMove }
>("judge_retry");

export const FAULT_MARKS: Record<Fault, string> = { inaccuracy: "?!", mistake: "?", blunder: "??" };

export function lineOf(move: ReviewedMove, name: Reason["line"]): Move[] {
  return name === "played" ? [move.move, ...(move.refutation ?? [])] : move.best_line;
}

/** Its squares are one position's moves or discs, which would mislead on any other board. */
export const isOfOnePosition = ({ kind }: Reason): boolean =>
  ["mobility", "wall", "stable_discs"].includes(kind);

export function lessonsOf({ lessons, moves }: Review, side: Color): ReviewedMove[] {
  return lessons?.[side].flatMap((ply) => moves[ply - 1] ?? []) ?? [];
}

export function faultOf({ verdict }: ReviewedMove): Fault | undefined {
  return verdict === "best" || verdict === "good" ? undefined : verdict;
}
