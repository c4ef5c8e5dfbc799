import type { JSX } from "preact";
import { COLORS } from "../game/board";
import { words } from "../game/text";
import { closeDialog, Dialog } from "../ui/dialog";
import { editStudy, study } from "./state";
import { text } from "./text";

function save(event: JSX.TargetedSubmitEvent<HTMLFormElement>): void {
  event.preventDefault();
  const form = new FormData(event.currentTarget);
  const field = (name: string): string | undefined =>
    (form.get(name) as string).trim() || undefined;
  const { info, root } = study.value.game;
  const [black, white] = COLORS.map((color) =>
    (info[color] ?? field(color)) ? { ...info[color], name: field(color) } : undefined,
  );
  const changed = { ...info, black, white, event: field("event"), date: field("date") };
  editStudy({ game: { root, info: changed }, path: study.value.path }, "details");
  closeDialog();
}

export function DetailsDialog(): JSX.Element {
  const { info } = study.value.game;
  const fields = [
    ["black", words.black, info.black?.name],
    ["white", words.white, info.white?.name],
    ["event", text.event, info.event],
    ["date", text.date, info.date],
  ];
  return (
    <Dialog title={text.details}>
      <form class="stack" onSubmit={save}>
        {fields.map(([name, label, value], i) => (
          <label class="field">
            <span>{label}</span>
            <input type="text" name={name} defaultValue={value} autofocus={i === 0} />
          </label>
        ))}
        <button class="button primary">{text.save}</button>
      </form>
    </Dialog>
  );
}
