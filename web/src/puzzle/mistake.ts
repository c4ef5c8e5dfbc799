// A mistake of a review as a puzzle, for Retry and for Practice alike. The engine says which moves
// are mistakes and which answers are right.

import { judgeAnswer, type ReviewedMove } from "../engine/review";
import { discsText, scoreText, words } from "../game/text";
import { nodeAt } from "../game/tree";
import type { Rules } from "./puzzle";
import { text } from "./text";

type Finding = Awaited<ReturnType<typeof judgeAnswer>>;

function praise(mistake: ReviewedMove, tried: ReviewedMove): string {
  const { move, exact } = tried;
  if (tried.verdict !== "best") return text.nearlyBest(move, discsText(tried.loss, exact));
  // A short search cannot overrule the review's own best move.
  const isBest = exact || move === mistake.best_move;
  return isBest ? text.best(move, scoreText(tried.score, exact)) : text.aboutAsGood(move);
}

function blame(mistake: ReviewedMove, { move, loss, exact }: ReviewedMove): string {
  return move === mistake.move ? text.asPlayed(move) : text.worse(move, discsText(loss, exact));
}

/** While its review is `sharpening`, only a new best move or a proof is worth judging again for. */
export function mistakeRules(mistake: ReviewedMove, sharpening = false): Rules {
  const { best_move, exact } = mistake;
  return {
    async judge({ game, path }, move, cancel, earlier) {
      const { board } = nodeAt(game.root, path);
      const finding =
        (earlier as Finding | undefined) ??
        (await judgeAnswer({ board, mistake, move }, { cancel }));
      const { right, tried } = finding;
      return { right, message: (right ? praise : blame)(mistake, tried), finding };
    },
    solution: () => mistake.best_line,
    basis: JSON.stringify(sharpening || exact ? [best_move, exact] : mistake),
  };
}

export function mistakeTask({ side, ply, move, loss, exact }: ReviewedMove): string {
  return text.task(words[side], ply, move, discsText(loss, exact));
}
