import "./share.css";
import { Check, Copy, Printer } from "lucide-preact";
import type { JSX } from "preact";
import { useId, useRef, useState } from "preact/hooks";
import { useAnswer } from "../engine/use-task";
import { lastNode, type Place } from "../game/record";
import { nodeAt } from "../game/tree";
import { problemAt, WorksheetButton } from "../print/problems";
import { printHandout } from "../print/state";
import { text as printText } from "../print/text";
import { isStudied } from "../study/state";
import { Button, IconButton } from "../ui/controls";
import { Dialog } from "../ui/dialog";
import { DiagramDownload } from "./diagram-download";
import { linkTo, movesText, queryOf } from "./export";
import { GameDownload } from "./game-download";
import { text } from "./text";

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

function PrintRow({ place }: { place: Place }): JSX.Element {
  return (
    <div class="row">
      {isStudied(place.game) && lastNode(place.game).ply > 0 && (
        <Button icon={Printer} onClick={printHandout}>
          {printText.printHandout}
        </Button>
      )}
      <WorksheetButton problems={[problemAt(place)]} />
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
      <PrintRow place={place} />
      <hr />
      <GameDownload {...place} />
      <hr />
      <DiagramDownload place={place} query={query ?? ""} />
    </Dialog>
  );
}
