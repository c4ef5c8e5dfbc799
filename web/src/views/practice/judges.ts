// The rules of each deck, in words. The engine says what is right.

import { solve } from "../../engine/search";
import { type Board, type Move, other, toMove } from "../../game/board";
import type { Place } from "../../game/record";
import { words } from "../../game/text";
import { nodeAt } from "../../game/tree";
import { mistakeRules } from "../../puzzle/mistake";
import { endsGame, type Rules } from "../../puzzle/puzzle";
import { type Card, type Deck, defend } from "./messages";
import { text } from "./text";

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
    basis: JSON.stringify([answers, line]),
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
    const { right, score, replies } = await defend({ board, move }, { cancel });
    const reply = repliesText(board, replies);
    if (!right) {
      const verdict = score === 0 ? text.onlyDraws(move) : text.losesBy(move, -score);
      return { right, message: `${verdict} ${reply}` };
    }
    const over = endsGame(place, [move, ...replies]);
    const message = over ? `${reply} ${text.won(score)}` : `${text.winsBy(move, score)} ${reply}`;
    return { right, message, replies };
  },
  solution: async (place, cancel) =>
    (await solve({ board: boardAt(place) }, { cancel })).lines[0]?.pv ?? [],
};

export function rulesOf(deck: Deck, card: Card): Rules {
  if (card.mistake) return mistakeRules(card.mistake);
  return deck === "endgames" ? endgameRules : repertoireRules(card);
}
