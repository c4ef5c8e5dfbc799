// What the user has done with one puzzle. It is plain data, so that a round can store it.

import type { Move } from "../game/board";

export interface Attempt {
  /** In a puzzle of several moves: the right ones so far, and the replies to them. */
  played: Move[];
  /** The square that is on the board to be judged, or "answer" if that is shown. */
  shown?: string;
  /** The tries that were wrong when last judged, each with the moves before it. */
  misses: string[];
  sawAnswer: boolean;
  /** The puzzle's last move was right when last judged. */
  finished: boolean;
  /** What each try was judged by. It holds until the review changes, and the basis with it. */
  findings?: { basis?: string; byTry: Record<string, unknown> };
}

export const UNTRIED: Attempt = { played: [], misses: [], sawAnswer: false, finished: false };

/** "solved" means without a wrong move or a look at the answer. */
export function resultOf(attempt: Attempt): "solved" | "missed" | undefined {
  if (attempt.sawAnswer || attempt.misses.length > 0) return "missed";
  return attempt.finished ? "solved" : undefined;
}

export function withAnswerShown(attempt: Attempt): Attempt {
  return { ...attempt, shown: "answer", sawAnswer: true };
}

const tryOf = ({ played, shown }: Attempt): string => [...played, shown].join("");

const findingsOn = ({ findings }: Attempt, basis?: string): Record<string, unknown> =>
  findings && findings.basis === basis ? findings.byTry : {};

/** What was found about the move that is shown, if it was judged on this basis before. */
export function earlierFinding(attempt: Attempt, basis?: string): unknown {
  return findingsOn(attempt, basis)[tryOf(attempt)];
}

export function withFinding(attempt: Attempt, basis: string | undefined, found: unknown): Attempt {
  if (found === undefined) return attempt;
  const byTry = { ...findingsOn(attempt, basis), [tryOf(attempt)]: found };
  return { ...attempt, findings: { basis, byTry } };
}

/** With `onward`, the move and its replies, the puzzle goes on. */
export function judged(attempt: Attempt, right: boolean, onward?: Move[]): Attempt {
  const tried = tryOf(attempt);
  const others = attempt.misses.filter((each) => each !== tried);
  const misses = right ? others : [...others, tried];
  if (!onward) return { ...attempt, misses, finished: right };
  return { ...attempt, misses, played: [...attempt.played, ...onward], shown: undefined };
}
