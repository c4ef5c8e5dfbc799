import "./share.css";
import { Check, Copy, Download } from "lucide-preact";
import type { JSX } from "preact";
import { useId, useRef, useState } from "preact/hooks";
import { type Format, writeGame } from "../engine/games";
import { worded } from "../engine/messages";
import { useAnswer } from "../engine/use-task";
import { newGame, type Place, toRecord } from "../game/record";
import { nodeAt } from "../game/tree";
import { change, storedOptions } from "../state/stored";
import { messageOf, showError } from "../state/toasts";
import { Button, Choice, IconButton, Toggle } from "../ui/controls";
import { Dialog } from "../ui/dialog";
import { diagramPng, diagramSvg, svgUrl } from "./diagram";
import { download, fileName, linkTo, movesText, queryOf } from "./export";
import { text } from "./text";

const FORMATS = ["sgf", "ggf", "pgn", "wthor", "json", "transcript", "board"] as const;

const options = storedOptions("share", {
  format: FORMATS,
  palette: ["colour", "print"],
  numbers: [false, true],
});

function CopyField({ label, value }: { label: string; value: string | undefined }): JSX.Element {
  const input = useRef<HTMLInputElement>(null);
  const id = useId();
  const [copied, setCopied] = useState<boolean>();
  const copy = async (): Promise<void> => {
    try {
      await navigator.clipboard.writeText(value ?? "");
      setCopied(true);
    } catch {
      // Browsers keep the clipboard from a page that comes from another machine without HTTPS.
      input.current?.select();
      setCopied(false);
    }
  };
  return (
    <div class="field copy-field">
      <label for={id}>{label}</label>
      <span role="status">{copied !== undefined && (copied ? text.copied : text.copyByHand)}</span>
      <input id={id} ref={input} type="text" class="code" readOnly value={value} />
      <IconButton
        icon={copied ? Check : Copy}
        label={text.copy(label)}
        disabled={value === undefined}
        onClick={() => void copy()}
      />
    </div>
  );
}

function formatName(format: Format): string {
  if (format === "transcript") return text.transcript;
  return format === "board" ? text.boardFormat : format.toUpperCase();
}

export const chosenFormat = (): Format => options.value.format;

export function FormatChoice({ label }: { label: string }): JSX.Element {
  return (
    <Choice
      label={label}
      value={chosenFormat()}
      options={FORMATS.map((each) => [each, formatName(each)])}
      onChange={(format) => change(options, { format })}
    />
  );
}

function GameDownload({ game, path }: Place): JSX.Element {
  const { format } = options.value;
  // That format holds the last position of a game, and the one that is shown is wanted.
  const wanted = format === "board" ? newGame(game.root.board, path) : game;
  const answer = useAnswer(
    (cancel) => writeGame({ game: toRecord(wanted), format }, { cancel }).catch(messageOf),
    [game, path, format],
  );
  const written = typeof answer === "object" ? answer : undefined;
  const save = (): void => {
    if (written) download(fileName(game, written.extension), new Blob([written.file]));
  };
  return (
    <div class="game-download">
      <FormatChoice label={text.download} />
      <p class="note" role="status">
        {typeof answer === "string" ? answer : written?.warnings.map(worded).join("; ")}
      </p>
      <Button icon={Download} disabled={!written} onClick={save}>
        {text.save}
      </Button>
    </div>
  );
}

function Diagram({ place, query = "" }: { place: Place; query?: string }): JSX.Element {
  const { palette, numbers } = options.value;
  const svg = diagramSvg(place, { palette, numbers }, query);
  const saveSvg = (): void =>
    download(fileName(place.game, ".svg"), new Blob([svg], { type: "image/svg+xml" }));
  const savePng = (): void => {
    diagramPng(svg, query).then((png) => download(fileName(place.game, ".png"), png), showError);
  };
  return (
    <div class="diagram">
      <img src={svgUrl(svg)} alt={text.diagram} />
      <div class="stack">
        <Choice
          label={text.diagram}
          value={palette}
          options={(["colour", "print"] as const).map((each) => [each, text[each]])}
          onChange={(value) => change(options, { palette: value })}
        />
        <Toggle on={numbers} onChange={(on) => change(options, { numbers: on })}>
          {text.numbers}
        </Toggle>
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

/** `view` is where the link opens. */
export function ShareDialog({ place, view }: { place: Place; view: string }): JSX.Element {
  const moves = useAnswer((cancel) => movesText(place, cancel), [place]);
  const query = useAnswer((cancel) => queryOf(place, cancel), [place]);
  return (
    <Dialog title={text.title} wide>
      <CopyField label={text.moves} value={moves} />
      <CopyField label={text.board} value={nodeAt(place.game.root, place.path).board} />
      <CopyField label={text.link} value={query && linkTo(view, query)} />
      <hr />
      <GameDownload {...place} />
      <hr />
      <Diagram place={place} query={query} />
    </Dialog>
  );
}
