import type { JSX } from "preact";
import { Diagram } from "../../diagram/diagram";
import { BETTER_SIGN, drawingAfter, drawingOf, faultSign } from "../../diagram/drawing";
import {
  isOfOnePosition,
  lessonsOf,
  lineOf,
  type Reason,
  type Review,
  type ReviewedMove,
} from "../../engine/review";
import type { Board } from "../../game/board";
import type { Game } from "../../game/record";
import { lineText, scoreText, words } from "../../game/text";
import { isDisc, mainLineTo, newNode, nodeAt, nodesAlong } from "../../game/tree";
import { findingOf, isMarked, signedText, whyTexts } from "../review/wording";
import { text } from "./text";

const MOVES_AHEAD = 5;

interface OutcomeProps {
  board: Board;
  move: ReviewedMove;
  name: Reason["line"];
}

/** The position after the played move or the better one. */
function Outcome({ board, move, name }: OutcomeProps): JSX.Element {
  const played = name === "played";
  const line = lineOf(move, name);
  const [first = ""] = line;
  const score = scoreText(played ? move.score : move.best_score, move.exact);
  const title = text.after(played ? signedText(move) : first, score);
  const reason = move.reasons?.find((each) => each.line === name);
  const listed = Math.max(1 + MOVES_AHEAD, reason?.after ?? 0);
  const drawn = line.slice(0, reason && isOfOnePosition(reason) ? reason.after : listed);
  return (
    <figure>
      <Diagram
        {...drawingAfter(board, [first])}
        palette="print"
        name={title}
        signs={{ [first]: played ? faultSign(move) : BETTER_SIGN }}
        ahead={nodesAlong(newNode(board), drawn).filter(isDisc).slice(1)}
        shaded={reason?.squares}
      />
      <figcaption>
        <b>{title}</b> {lineText(line.slice(1), listed - 1)}
      </figcaption>
    </figure>
  );
}

interface MomentProps {
  game: Game;
  review: Review;
  move: ReviewedMove;
  /** The user's own. */
  comment: string;
}

export function Moment({ game, review, move, comment }: MomentProps): JSX.Element {
  const note = comment && <p class="handout-comment">{comment}</p>;
  if (!isMarked(review, move)) {
    const name = `${move.ply}. ${move.move}`;
    const place = { game, path: mainLineTo(game.root, move.ply) };
    return (
      <section class="moment thirds">
        <figure>
          <Diagram {...drawingOf(place)} palette="print" name={name} />
        </figure>
        <div class="two-thirds">
          <h3>{name}</h3>
          {note}
        </div>
      </section>
    );
  }
  const before = { game, path: mainLineTo(game.root, move.ply - 1) };
  const { board } = nodeAt(game.root, before.path);
  const { heading, detail } = findingOf(review, move);
  const lesson = lessonsOf(review, move.side).indexOf(move) + 1;
  const name = text.before(move.ply);
  return (
    <section class="moment">
      <h3>
        {heading} {lesson > 0 && <small>{text.lesson(words[move.side], lesson)}</small>}
      </h3>
      <p>{[detail, ...whyTexts(move)].join(" ")}</p>
      {note}
      <div class="thirds">
        <figure>
          <Diagram
            {...drawingOf(before)}
            palette="print"
            name={name}
            signs={{ [move.move]: faultSign(move), [move.best_move]: BETTER_SIGN }}
          />
          <figcaption>
            <b>{name}</b> {text.key(move.move, move.best_move)}
          </figcaption>
        </figure>
        <Outcome board={board} move={move} name="played" />
        <Outcome board={board} move={move} name="better" />
      </div>
    </section>
  );
}
