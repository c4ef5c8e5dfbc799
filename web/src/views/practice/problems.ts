import type { Problem } from "../../print/worksheet-state";
import { problemBefore } from "../../print/problems";
import type { Card } from "./messages";
import { boardOf, placeOf } from "./round";

/** The card as the worksheet takes it. */
export function problemOf(card: Card): Problem {
  const { mistake, source } = card;
  const problem = mistake && problemBefore(placeOf(card).game, mistake, true);
  return { ...problem, board: boardOf(card), caption: source || undefined };
}
