// A review in words, for the page, the handout and the comments of a download.

import { faultSign } from "../../diagram/drawing";
import { worded } from "../../engine/messages";
import { faultOf, lineOf, type Review, type ReviewedMove } from "../../engine/review";
import { discsText, lineText, scoreText, words } from "../../game/text";
import { text as studyText } from "../../study/text";
import { text } from "./text";

const CALCULATED_MOVES = 6;

export interface Finding {
  heading: string;
  detail: string;
}

function outcomeText(score: number, exact: boolean): string {
  const outcome = score === 0 ? text.draw : score > 0 ? text.win : text.loss;
  return `${outcome} (${scoreText(score, exact)})`;
}

export const decidingMove = ({ moves, decisive_ply }: Review): ReviewedMove | undefined =>
  moves.find(({ ply }) => ply === decisive_ply);

export const isMarked = (review: Review, move: ReviewedMove): boolean =>
  !!faultOf(move) || move === decidingMove(review);

/** As in "h5??". */
export const signedText = (move: ReviewedMove): string =>
  move.move + (faultOf(move) ? faultSign(move) : "");

/** What a marked move did to the game. */
export function findingOf(review: Review, move: ReviewedMove): Finding {
  const { ply, exact, side } = move;
  const fault = faultOf(move);
  const source = move.book ? ` (${text.byBook})` : "";
  if (fault && move !== decidingMove(review)) {
    const detail = text.lost(words[side], discsText(move.loss, exact)) + source;
    return { heading: `${studyText[fault]}: ${ply}. ${move.move}`, detail };
  }
  const [from, to] = [outcomeText(move.best_score, exact), outcomeText(move.score, exact)];
  return {
    heading: exact ? text.decided(ply) : text.probablyDecided(ply),
    detail: text.turned(words[side], move.move, from, to) + source,
  };
}

export function verdictText(review: Review): string {
  const move = decidingMove(review);
  if (!move) return text.undecided;
  const { heading, detail } = findingOf(review, move);
  return text.joined(heading, detail);
}

/** Its reasons, or else the line that has to be seen. */
export function whyTexts(move: ReviewedMove): string[] {
  if (move.reasons?.length !== 0) return move.reasons?.map(({ message }) => worded(message)) ?? [];
  return [text.calculation(lineText(lineOf(move, "played"), CALCULATED_MOVES))];
}

function remarkOn(review: Review, move: ReviewedMove): string {
  if (!isMarked(review, move)) return "";
  const { heading, detail } = findingOf(review, move);
  const better = text.betterWas(move.best_move, scoreText(move.best_score, move.exact));
  return [text.joined(heading, detail), better, ...whyTexts(move)].join(" ");
}

/** The comment on the game, and then one for each move; most are empty. */
export function remarksOf(review: Review): string[] {
  const { black, white } = review.loss;
  const totals = text.lostInAll(Math.round(black.total), Math.round(white.total));
  return [`${verdictText(review)} ${totals}`, ...review.moves.map((it) => remarkOn(review, it))];
}
