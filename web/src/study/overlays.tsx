import type { JSX } from "preact";
import type { Layer } from "../board/board-view";
import { lineLayer, numberLayer, regionLayer, scoreLayer, stableLayer } from "../board/layers";
import { defineMessage } from "../engine/client";
import type { Line } from "../engine/search";
import { useAnswer } from "../engine/use-task";
import type { Board, Square } from "../game/board";
import type { Place } from "../game/record";
import { nodeAt, nodesAlong } from "../game/tree";
import { change, storedOptions } from "../state/stored";
import { Toggle } from "../ui/controls";
import { text } from "./text";

const BEST_LINE_MOVES = 8;

const findFeatures = defineMessage<{ board: Board }, { stable: Square[]; regions: Square[][] }>(
  "features",
);

export const overlays = storedOptions("overlays", {
  scores: [true, false],
  bestLine: [false, true],
  numbers: [false, true],
  stable: [false, true],
  regions: [false, true],
});

export function useOverlays({ game, path }: Place, lines: Line[]): (Layer | false | undefined)[] {
  const shown = overlays.value;
  const node = nodeAt(game.root, path);
  const { board } = node;
  const wanted = shown.stable || shown.regions;
  const features = useAnswer(
    (cancel) => (wanted ? findFeatures({ board }, { cancel }) : undefined),
    [board, wanted],
  );
  const bestLine = lines[0]?.pv.slice(0, BEST_LINE_MOVES) ?? [];
  return [
    shown.regions && features && regionLayer(features.regions),
    shown.stable && features && stableLayer(features.stable),
    shown.numbers && numberLayer(nodesAlong(game.root, path)),
    shown.scores && scoreLayer(lines),
    shown.bestLine && lineLayer(nodesAlong(node, bestLine)),
  ];
}

export function OverlayToggles(): JSX.Element {
  const names = Object.keys(overlays.value) as (keyof typeof overlays.value)[];
  return (
    <div class="toggles" role="group" aria-label={text.overlays}>
      {names.map((name) => (
        <Toggle on={overlays.value[name]} onChange={(on) => change(overlays, { [name]: on })}>
          {text[name]}
        </Toggle>
      ))}
    </div>
  );
}
