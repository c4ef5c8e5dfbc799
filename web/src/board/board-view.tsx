import "./board.css";
import type { JSX } from "preact";
import { useRef, useState } from "preact/hooks";
import {
  type Board,
  COLUMNS,
  coordinates,
  discAt,
  legalMoves,
  ROWS,
  type Square,
  squareAt,
  SQUARES,
  toMove,
} from "../game/board";
import { words } from "../game/text";
import { classes } from "../ui/controls";
import { dropFocus } from "../ui/focus";
import { useKeys } from "../ui/keys";
import { text } from "./text";

/** Something drawn on a square, and what a screen reader says for it. */
export interface Mark {
  node: JSX.Element;
  label: string;
}

export type Layer = ReadonlyMap<Square, Mark>;

interface BoardProps {
  board: Board;
  lastMove?: Square;
  layers?: readonly (Layer | false | undefined)[];
  /** Called for a legal move. Without it or `onEdit`, the board is only shown. */
  onMove?: (square: Square) => void;
  /** Called for any square; `dragged` if the mouse came from another with its button down. */
  onEdit?: (square: Square, dragged: boolean) => void;
  /** Shown over the board for a moment. */
  notice?: string;
  /** The position is no part of the game. */
  tentative?: boolean;
}

const ARROWS: Record<string, [number, number] | undefined> = {
  ArrowLeft: [-1, 0],
  ArrowRight: [1, 0],
  ArrowUp: [0, -1],
  ArrowDown: [0, 1],
  Home: [-7, 0],
  End: [7, 0],
};

/** Typing "f5" anywhere chooses f5. */
function useTypedSquare(choose: (square: Square) => void): void {
  const previous = useRef("");
  useKeys((key) => {
    const typed = previous.current + key;
    previous.current = key.toLowerCase();
    if (!SQUARES.includes(typed)) return false;
    choose(typed);
    return true;
  });
}

function moveFocus(event: JSX.TargetedKeyboardEvent<HTMLElement>, from: Square): void {
  const step = ARROWS[event.key];
  if (!step) return;
  event.preventDefault();
  const [column, row] = coordinates(from);
  const clamp = (place: number): number => Math.min(7, Math.max(0, place));
  const to = squareAt(clamp(column + step[0]), clamp(row + step[1])) ?? from;
  event.currentTarget.querySelector<HTMLElement>(`[data-square=${to}]`)?.focus();
}

export function BoardView(props: BoardProps): JSX.Element {
  const { board, lastMove, layers = [], onMove, onEdit, notice, tentative } = props;
  const [focused, setFocused] = useState<Square>("d3");
  const pressed = useRef<Square>();
  const legal = onMove ? legalMoves(board) : [];
  const choose = (square: Square): void => {
    if (legal.includes(square)) onMove?.(square);
    else onEdit?.(square, false);
  };
  const drag = (event: PointerEvent, square: Square): void => {
    if (event.buttons !== 1 || event.pointerType === "touch" || !pressed.current) return;
    onEdit?.(pressed.current, true);
    onEdit?.(square, true);
  };
  useTypedSquare(choose);

  const cell = (square: Square): JSX.Element => {
    const disc = discAt(board, square);
    const playable = legal.includes(square);
    const marks = layers.flatMap((layer) => (layer && layer.get(square)) || []);
    const label = [
      square,
      words[disc ?? "empty"],
      playable && text.legal,
      square === lastMove && text.lastMove,
      ...marks.map((mark) => mark.label),
    ];
    return (
      <div
        role="gridcell"
        class={classes("square", playable && "legal", square === lastMove && "last")}
        data-square={square}
        tabIndex={square === focused ? 0 : -1}
        aria-label={label.filter(Boolean).join(", ")}
        onFocus={() => setFocused(square)}
        onClick={() => choose(square)}
        onKeyDown={(event) => {
          if (event.key !== "Enter" && event.key !== " ") return;
          event.preventDefault();
          choose(square);
        }}
        onPointerDown={() => (pressed.current = square)}
        onPointerUp={() => (pressed.current = undefined)}
        onPointerEnter={(event) => drag(event, square)}
      >
        {disc && <span class={`disc ${disc}`} />}
        <span class="marks" aria-hidden>
          {marks.map((mark) => mark.node)}
        </span>
      </div>
    );
  };

  return (
    <div
      class={classes(
        "board",
        `${toMove(board)}-to-move`,
        onEdit && "editing",
        tentative && "tentative",
      )}
    >
      {[COLUMNS, ROWS].map((names) => (
        <div class={names === ROWS ? "board-rows" : "board-columns"} aria-hidden>
          {names.map((name) => (
            <span>{name}</span>
          ))}
        </div>
      ))}
      <div
        role="grid"
        class="squares"
        aria-label={text.board}
        data-board={board}
        onKeyDown={(event) => moveFocus(event, focused)}
        onMouseDown={dropFocus}
      >
        {ROWS.map((row) => (
          <div role="row">{COLUMNS.map((column) => cell(column + row))}</div>
        ))}
      </div>
      {notice && (
        <div class="board-notice" key={board + notice} aria-hidden>
          {notice}
        </div>
      )}
    </div>
  );
}
