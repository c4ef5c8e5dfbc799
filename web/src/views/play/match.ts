// A game against the engine, as plain values.

import type { Years } from "../../engine/archive";
import {
  type Board,
  type Color,
  finalLead,
  isOver,
  type Move,
  mustPass,
  other,
  play,
  toMove,
} from "../../game/board";
import { type GameInfo, type GameResult, newGame, type Place } from "../../game/record";
import { discsIn } from "../../game/tree";
import { text } from "./text";

export const LEVELS = [1, 2, 3, 4, 5, 6, 7, 8, 9, 10] as const;

export interface Turn {
  move: Move;
  side: Color;
  seconds: number;
  /** In sparring, of the engine's move: whether it came from the opponent's games. */
  theirs?: boolean;
}

export interface Match {
  human: Color;
  level: number;
  /** A player in the archive, whose moves the engine plays for as long as it finds any. */
  opponent?: string;
  /** Those of their games that count. */
  years?: Years;
  /** For each side; 0 means no clock. */
  minutes: number;
  date: string;
  start: Board;
  /** Moves that were given, and cannot be taken back. */
  opening: readonly Move[];
  /** Forced passes included. */
  turns: readonly Turn[];
  /** Spent on the move that is due. */
  seconds: number;
  /** Set if it ended off the board. */
  result?: GameResult;
  /** It began level, and the engine plays as itself, so its result tells the user's strength. */
  fair?: boolean;
  /** The user has had a hint, or taken a move back. */
  helped?: boolean;
  /** Its version among the recent games. */
  kept?: string;
}

export const movesOf = (match: Match): Move[] => [
  ...match.opening,
  ...match.turns.map((t) => t.move),
];

export const boardOf = (match: Match): Board => movesOf(match).reduce(play, match.start);

/** Nobody's, once the game is over. */
export function turnOf(match: Match): Color | undefined {
  const board = boardOf(match);
  return match.result || isOver(board) ? undefined : toMove(board);
}

export function winnerOf(match: Match): Color | null {
  if (match.result) return match.result.winner;
  const lead = finalLead(boardOf(match));
  return lead === 0 ? null : lead > 0 ? "black" : "white";
}

export function withForcedPass(match: Match): Match {
  return mustPass(boardOf(match)) ? withMove(match, "pass") : match;
}

export function withMove(match: Match, move: Move, theirs?: boolean): Match {
  const turn = { move, side: toMove(boardOf(match)), seconds: match.seconds, theirs };
  return withForcedPass({ ...match, turns: [...match.turns, turn], seconds: 0 });
}

/** Whether the engine's last move came from the opponent's games. Release 1 did not store it. */
export function followsTheirGames({ turns, human }: Match): boolean | undefined {
  const last = turns.findLast(({ side, move }) => side !== human && move !== "pass");
  return last ? last.theirs : true;
}

/** Whether the user had to pass at their last turn. */
export function hasJustPassed(match: Match): boolean {
  return turnOf(match) === match.human && movesOf(match).at(-2) === "pass";
}

export function secondsLeft(match: Match, side: Color): number {
  const spent = match.turns.reduce((sum, t) => sum + (t.side === side ? t.seconds : 0), 0);
  const running = toMove(boardOf(match)) === side ? match.seconds : 0;
  return Math.max(0, match.minutes * 60 - spent - running);
}

export function withTimeSpent(match: Match, seconds: number): Match {
  const side = turnOf(match);
  if (!side) return match;
  const later = { ...match, seconds: match.seconds + seconds };
  if (secondsLeft(later, side) > 0) return later;
  return { ...later, result: { winner: other(side), ending: "timeout" } };
}

export function resigned(match: Match): Match {
  return { ...match, result: { winner: other(match.human), ending: "resigned" } };
}

/** Back to the user's last choice, with the clocks as they then were. */
export function undone(match: Match): Match | undefined {
  if (match.result) return { ...match, result: undefined, seconds: 0 };
  const last = match.turns.findLastIndex((t) => t.side === match.human && t.move !== "pass");
  if (last < 0) return undefined;
  return { ...match, turns: match.turns.slice(0, last), seconds: 0, helped: true };
}

export function placeOf(match: Match): Place {
  const info: GameInfo = {
    [match.human]: { name: text.you },
    [other(match.human)]: {
      name: match.opponent ? text.imitation(match.opponent) : text.engine(match.level),
    },
    date: match.date,
    result: match.result,
    seat: match.human,
    level: match.level,
    dealt_moves: discsIn(match.opening) || undefined,
  };
  const path = movesOf(match);
  return { game: newGame(match.start, path, info), path };
}
