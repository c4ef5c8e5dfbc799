// A review in words, for the page, the handout and the comments of a download.

import { faultSign } from "../../diagram/drawing";
import { worded } from "../../engine/messages";
import {
  faultOf,
  lineOf,
  type Review,
  type ReviewedMove,
  type Standing,
} from "../../engine/review";
import type { Color } from "../../game/board";
import type { GameInfo, GameResult } from "../../game/record";
import { discsText, lineText, scoreText, words } from "../../game/text";
import { text as studyText } from "../../study/text";
import { text } from "./text";

const CALCULATED_MOVES = 6;

export interface Finding {
  heading: string;
  detail: string;
}

export const decidingMove = ({ moves, decision, decisive_ply }: Review): ReviewedMove | undefined =>
  decision && moves.find(({ ply }) => ply === decisive_ply);

export const isMarked = (review: Review, move: ReviewedMove): boolean =>
  !!faultOf(move) || move === decidingMove(review);

/** As in "h5??". */
export const signedText = (move: ReviewedMove): string =>
  move.move + (faultOf(move) ? faultSign(move) : "");

/** What a marked move did to the game. */
export function findingOf(review: Review, move: ReviewedMove): Finding {
  const { ply, exact, side } = move;
  const decision = move === decidingMove(review) ? review.decision : undefined;
  const withSource = move.book ? text.byBook : String;
  const loss = discsText(move.loss, exact);
  if (decision?.kind === "gradual") {
    const name = `${ply}. ${move.move}`;
    const detail = text.costliest(decision.first_ply, decision.last_ply, name, loss);
    return { heading: text.gradual(words[side]), detail };
  }
  if (decision?.kind === "move") {
    const from = `${text.standings[decision.before]} (${scoreText(move.best_score, exact)})`;
    const to = `${text.standings[decision.after]} (${scoreText(move.score, exact)})`;
    const decided = exact ? text.decided : text.probablyDecided;
    return {
      heading: (decision.unfinished ? text.turningPoint : decided)(ply),
      detail: withSource(text.turned(words[side], move.move, from, to)),
    };
  }
  return {
    heading: `${studyText[faultOf(move) ?? "inaccuracy"]}: ${ply}. ${move.move}`,
    detail: withSource(text.lost(words[side], loss)),
  };
}

function offBoardText(side: Color, last: Standing, result: GameResult | undefined): string {
  if (result?.winner === null) return text.drawnThough(words[side]);
  const ending = result?.ending;
  const how = ending === "resigned" || ending === "timeout" ? ending : "other";
  const position = last === "win" || last === "draw" ? last : "level";
  return text.offBoard(words[side], text.endings[how], text.positions[position]);
}

export function verdictText(review: Review, { result }: GameInfo): string {
  const { decision, dealt } = review;
  const move = decidingMove(review);
  if (!decision) return "";
  if (move) {
    const { heading, detail } = findingOf(review, move);
    return text.joined(heading, detail);
  }
  if (decision.kind === "off_board") return offBoardText(decision.side, decision.after, result);
  if (decision.kind === "from_start") {
    return (dealt?.moves ? text.fromDeal : text.fromStart)(words[decision.side]);
  }
  return decision.unfinished ? text.unfinished : text.undecided;
}

export function dealtText({ dealt }: Review): string {
  return dealt?.moves ? (dealt.guessed ? text.lookDealt : text.wereDealt)(dealt.moves) : "";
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
export function remarksOf(review: Review, info: GameInfo): string[] {
  const { black, white } = review.loss;
  const totals = text.lostInAll(Math.round(black.total), Math.round(white.total));
  const summary = [verdictText(review, info), dealtText(review), totals].filter(Boolean).join(" ");
  return [summary, ...review.moves.map((it) => remarkOn(review, it))];
}
