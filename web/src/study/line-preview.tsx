import { signal } from "@preact/signals";
import type { JSX } from "preact";
import { useLayoutEffect } from "preact/hooks";
import { moveText } from "../game/text";
import type { Path } from "../game/tree";
import { goTo, study } from "./state";

const SHOWN_MOVES = 12;

/** Moves that the board shows after `from` without their being added to the game. */
export const preview = signal<{ from: Path; moves: Path } | undefined>(undefined);

const endPreview = (): void => void (preview.value = undefined);
study.subscribe(endPreview);

/** A line of play. Pointing at a move shows it on the board, and a click plays up to it. */
export function LineButton({ from, moves }: { from: Path; moves: Path }): JSX.Element {
  const shown = moves.slice(0, SHOWN_MOVES);
  const show = (count: number): void => {
    preview.value = { from, moves: shown.slice(0, count) };
  };
  const countAt = ({ target }: Event): number =>
    Number((target as HTMLElement).dataset["count"] ?? 1);
  useLayoutEffect(() => endPreview, []);
  return (
    <button
      type="button"
      class="line"
      onPointerMove={(event) => event.pointerType === "mouse" && show(countAt(event))}
      onPointerLeave={endPreview}
      onFocus={(event) => event.currentTarget.matches(":focus-visible") && show(shown.length)}
      onBlur={endPreview}
      onClick={(event) => goTo([...from, ...shown.slice(0, countAt(event))])}
    >
      {shown.map((move, i) => (
        <span data-count={i + 1}>{moveText(move)} </span>
      ))}
    </button>
  );
}
