import { signal } from "@preact/signals";
import { countGames, type GameFilter } from "../engine/archive";
import { useAnswer } from "../engine/use-task";
import type { Color } from "../game/board";
import { storedText } from "../state/stored";

/** Rises when this page changes the archive, so that what shows it asks again. */
export const revision = signal(0);

/** The player whom the explorer, the preparation and the search are about. */
export const player = storedText("archive-player");

export const playerColor = signal<Color | "either">("either");

export function playerFilter(): GameFilter {
  const color = playerColor.value;
  return player.value
    ? { player: player.value, color: color === "either" ? undefined : color }
    : {};
}

export function useGameCount(): number | undefined {
  return useAnswer((cancel) => countGames({}, { cancel }), [revision.value])?.games;
}
