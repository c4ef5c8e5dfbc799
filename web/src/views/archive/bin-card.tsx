import { X } from "lucide-preact";
import type { JSX } from "preact";
import { binBusy, changeBin, restoreItem } from "../../archive/bin";
import { MoreButton, usePages } from "../../archive/found-games";
import { dayText } from "../../archive/text";
import { type BinEntry, eraseFromBin, type Erasure, listBin } from "../../engine/archive";
import { Activity, Button, IconButton } from "../../ui/controls";
import { closeDialog, Dialog, showDialog } from "../../ui/dialog";
import { Details, gameSummary, importSummary, lineSummary, type Summary } from "./rows";
import { text } from "./text";

function summaryOf({ kind, item }: BinEntry): Summary {
  if (!item) return { name: text.damaged, details: [] };
  if (kind === "game") return gameSummary(item);
  return kind === "line" ? lineSummary(item) : importSummary(item);
}

function EraseDialog({ what, warning }: { what: Erasure; warning: string }): JSX.Element {
  const erase = (): void => {
    closeDialog();
    changeBin(() => eraseFromBin(what));
  };
  return (
    <Dialog title={text.eraseTitle}>
      <p class="erase-warning">{warning}</p>
      <div class="row">
        <Button onClick={closeDialog}>{text.keep}</Button>
        <Button kind="primary" disabled={binBusy.value} onClick={erase}>
          {text.eraseForGood}
        </Button>
      </div>
    </Dialog>
  );
}

function BinRow({ entry }: { entry: BinEntry }): JSX.Element {
  const { name, details } = summaryOf(entry);
  const { number, kind, replaced } = entry;
  const day = dayText(entry.deleted_at);
  const erase = (): void =>
    showDialog(<EraseDialog what={{ number }} warning={text.eraseOne(name)} />);
  return (
    <li>
      <div>
        <strong>{name}</strong>
        <Details details={[replaced ? text.replacedOn(day) : text.deletedOn(text[kind], day)]} />
        <Details details={details} />
      </div>
      <Button onClick={() => restoreItem(number)}>
        {text.bringBack}
        <span class="for-readers"> {name}</span>
      </Button>
      <IconButton icon={X} label={text.erase(name)} onClick={erase} />
    </li>
  );
}

export function BinCard(): JSX.Element {
  const bin = usePages((offset, cancel) => listBin({ offset }, { cancel }), []);
  // The last deleted comes first. What is deleted while the dialog is open must stay.
  const shown = { up_to: bin?.items[0]?.number ?? 0 };
  const empty = (): void =>
    showDialog(<EraseDialog what={shown} warning={text.eraseAll(bin?.total ?? 0)} />);
  return (
    <section class="card padded stack bin" aria-label={text.bin}>
      <Activity busy={binBusy.value} />
      <div class="card-head">
        <h2>{text.bin}</h2>
        <Button kind="quiet" disabled={!bin?.total} onClick={empty}>
          {text.emptyBin}
        </Button>
      </div>
      <p class="note">{bin?.total === 0 ? text.binIsEmpty : text.binNote}</p>
      {!!bin?.total && (
        <ul class="archive-list">
          {bin.items.map((entry) => (
            <BinRow key={entry.number} entry={entry} />
          ))}
        </ul>
      )}
      {bin && <MoreButton pages={bin} />}
    </section>
  );
}
