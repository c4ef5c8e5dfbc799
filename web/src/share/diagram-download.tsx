import { Download } from "lucide-preact";
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { Diagram } from "../diagram/diagram";
import { type Drawing, drawingOf, faultSign, recordOf } from "../diagram/drawing";
import { faultOf } from "../engine/review";
import { onMainLine } from "../game/edits";
import type { Place } from "../game/record";
import { nodeAt } from "../game/tree";
import { change } from "../state/stored";
import { showError } from "../state/toasts";
import { reviewOf } from "../study/review-state";
import { Button, Choice, Toggle } from "../ui/controls";
import { download, fileName } from "./export";
import { options } from "./options";
import { diagramPng, diagramSvg } from "./picture";
import { text } from "./text";

const LONGEST_CAPTION = 200;

/** What the review has to say of the move just played. */
function marksAt(place: Place): Partial<Drawing> {
  const { ply } = nodeAt(place.game.root, place.path);
  const move = onMainLine(place) ? reviewOf(place.game)?.moves[ply - 1] : undefined;
  if (!move || !faultOf(move)) return {};
  return {
    signs: { [move.move]: faultSign(move) },
    missed: { square: move.best_move, color: move.side },
    shaded: move.reasons?.[0]?.squares,
  };
}

export function DiagramDownload({ place, query }: { place: Place; query: string }): JSX.Element {
  const { palette, numbers, marks } = options.value;
  const [caption, setCaption] = useState("");
  const drawing = {
    ...(numbers ? recordOf(place) : drawingOf(place)),
    ...(marks ? marksAt(place) : { lastMove: undefined }),
    caption,
  };
  const svg = (): string => diagramSvg(drawing, palette, query);
  const saveSvg = (): void =>
    download(fileName(place.game, ".svg"), new Blob([svg()], { type: "image/svg+xml" }));
  const savePng = (): void => {
    diagramPng(svg(), query).then((png) => download(fileName(place.game, ".png"), png), showError);
  };
  return (
    <div class="diagram">
      <Diagram {...drawing} palette={palette} name={text.diagram} />
      <div class="stack">
        <Choice
          label={text.diagram}
          value={palette}
          options={(["colour", "print"] as const).map((each) => [each, text[each]])}
          onChange={(value) => change(options, { palette: value })}
        />
        <div class="row">
          {(["numbers", "marks"] as const).map((name) => (
            <Toggle on={options.value[name]} onChange={(on) => change(options, { [name]: on })}>
              {text[name]}
            </Toggle>
          ))}
        </div>
        <input
          type="text"
          maxLength={LONGEST_CAPTION}
          aria-label={text.caption}
          placeholder={text.caption}
          value={caption}
          onInput={(event) => setCaption(event.currentTarget.value)}
        />
        <div class="row">
          <Button icon={Download} disabled={!query} onClick={saveSvg}>
            SVG
          </Button>
          <Button icon={Download} disabled={!query} onClick={savePng}>
            PNG
          </Button>
        </div>
      </div>
      <p class="note">{text.diagramNote}</p>
    </div>
  );
}
