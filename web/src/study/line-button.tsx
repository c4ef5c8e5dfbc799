import type { JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { moveText } from "../game/text";
import { dropFocus } from "../ui/focus";
import { asFollowed, follow, type Line, pointedLine, stepInto } from "./line-state";

const stopPointing = (): void => void (pointedLine.value = undefined);
const countAt = ({ target }: Event): number => Number((target as HTMLElement).dataset["count"]);

// scrollIntoView would also scroll the page.
function keepCurrentInView(strip: HTMLElement): void {
  const move = strip.querySelector<HTMLElement>(".current");
  const left = move ? move.offsetLeft - strip.scrollLeft : -1;
  const hidden = left < 0 || left + 2 * (move?.offsetWidth ?? 0) > strip.clientWidth;
  if (hidden) strip.scrollLeft = move ? move.offsetLeft - strip.clientWidth / 2 : 0;
}

/** A line of play. Pointing at a move shows it on the board; a click, Enter or → steps into it. */
export function LineButton(offered: Line): JSX.Element {
  const followed = asFollowed(offered);
  const line = followed ?? offered;
  const strip = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => stopPointing, []);
  useLayoutEffect(() => {
    if (strip.current) keepCurrentInView(strip.current);
  }, [followed?.count]);
  const point = (event: PointerEvent): void => {
    const count = countAt(event);
    if (event.pointerType === "mouse") pointedLine.value = count ? { ...line, count } : undefined;
  };
  const stepByArrow = (event: KeyboardEvent): void => {
    if (event.key !== "ArrowRight" || followed) return;
    event.preventDefault();
    stepInto(line);
  };
  return (
    <div class="line" ref={strip}>
      <button
        type="button"
        onPointerMove={point}
        onPointerLeave={stopPointing}
        onKeyDown={stepByArrow}
        onClick={(event) => (countAt(event) ? follow(line, countAt(event)) : stepInto(line))}
        onMouseDown={dropFocus}
      >
        {line.moves.map((move, i) => (
          <span data-count={i + 1} class={followed?.count === i + 1 ? "current" : undefined}>
            {moveText(move)}{" "}
          </span>
        ))}
      </button>
    </div>
  );
}
