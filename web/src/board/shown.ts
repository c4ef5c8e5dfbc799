import { useLayoutEffect } from "preact/hooks";
import type { Place } from "../game/record";

let shown: Place | undefined;

/** What "Share" and "Save" take. There is none in a view without a board. */
export const shownPlace = (): Place | undefined => shown;

/** To be called by whatever draws a view's board. */
export function useShown(place: Place): void {
  useLayoutEffect(() => {
    shown = place;
    return () => (shown = undefined);
  });
}
