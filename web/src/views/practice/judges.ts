// What counts as right in each deck.

import { solve } from "../../engine/search";
import { type Board, type Move, other, toMove } from "../../game/board";
import type { Place } from "../../game/record";
import { words } from "../../game/text";
import { nodeAt } from "../../game/tree";
import { endsGame, type PuzzleProps } from "../../puzzle/puzzle";
import { judgeRetry } from "../review/retry";
import { type Card, type Deck, defend } from "./messages";
import { text } from "./text";

export type Rules = Pick<PuzzleProps, "judge" | "solution" | "lineLabel">;

const boardAt = ({ game, path }: Place): Board => nodeAt(game.root, path).board;

function repertoireRules({ answers, line }: Card): Rules {
  return {
    judge: (_, move) =>
      Promise.resolve(
        answers.includes(move)
          ? { right: true, message: text.inRepertoire(move) }
          : { right: false, message: text.notInRepertoire(move) },
      ),
    solution: () => line,
    lineLabel: text.yourLine,
  };
}

function repliesText(board: Board, replies: Move[]): string {
  const defender = words[other(toMove(board))];
  const squares = replies.filter((reply) => reply !== "pass");
  if (squares.length > 0) return text.replies(defender, squares.join(" "));
  return replies.length > 0 ? text.cannotReply(defender) : "";
}

const endgameRules: Rules = {
  async judge(place, move, cancel) {
    const board = boardAt(place);
    const { score, replies } = await defend({ board, move }, { cancel });
    const reply = repliesText(board, replies);
    if (score <= 0) {
      const verdict = score === 0 ? text.onlyDraws(move) : text.losesBy(move, -score);
      return { right: false, message: `${verdict} ${reply}` };
    }
    const over = endsGame(place, [move, ...replies]);
    const message = over ? `${reply} ${text.won(score)}` : `${text.winsBy(move, score)} ${reply}`;
    return { right: true, message, replies };
  },
  solution: async (place) => (await solve({ board: boardAt(place) })).lines[0]?.pv ?? [],
};

export function rulesOf(deck: Deck, card: Card): Rules {
  const { mistake } = card;
  if (!mistake) return deck === "endgames" ? endgameRules : repertoireRules(card);
  return {
    judge: (place, move, cancel) => judgeRetry(mistake, boardAt(place), move, cancel),
    solution: () => mistake.best_line,
  };
}
