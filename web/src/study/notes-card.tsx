import { ArrowUpToLine, Trash2 } from "lucide-preact";
import type { JSX } from "preact";
import { useRef } from "preact/hooks";
import { onMainLine, promoted, withComment, withoutLine } from "../game/edits";
import { nodeAt, withoutPass } from "../game/tree";
import { showToast } from "../state/toasts";
import { Button } from "../ui/controls";
import { followedLine, workPlace } from "./line-state";
import { editStudy, lastMoveName } from "./state";
import { text } from "./text";

/** The part of `before` that is gone, or was replaced. */
function lostPart(before: string, after: string): string {
  const most = Math.min(before.length, after.length);
  let [head, tail] = [0, 0];
  while (head < most && before[head] === after[head]) head++;
  while (head + tail < most && before.at(-1 - tail) === after.at(-1 - tail)) tail++;
  return before.slice(head, before.length - tail);
}

/** Typing on is one step, and so is deleting on. An input method may rewrite its `draft`. */
function runOf(before: string, after: string, draft: string): string {
  if (draft.includes(lostPart(before, after))) return "typing";
  return lostPart(after, before) ? "" : "deleting";
}

export function NotesCard(): JSX.Element {
  const place = workPlace.value;
  const name = lastMoveName(place);
  const comment = nodeAt(place.game.root, withoutPass(place.path)).notes.comment ?? "";
  const draft = useRef("");
  const type = (event: JSX.TargetedInputEvent<HTMLTextAreaElement>): void => {
    const { value } = event.currentTarget;
    const run = runOf(comment, value, draft.current);
    draft.current = event.isComposing ? (event.data ?? "") : "";
    editStudy(withComment(place, value), "comment", { run });
  };
  // Preact listens for this event only under its name in lower case.
  const endsDraft = { oncompositionend: () => (draft.current = "") };
  const promote = (): void => editStudy(promoted(place), "promoted");
  const remove = (): void => {
    editStudy(withoutLine(place), "removed", { about: place });
    showToast({ message: text.removed(name) });
  };
  return (
    <div class="card notes">
      <textarea
        rows={2}
        data-history
        aria-label={text.comment}
        placeholder={name ? text.commentOnMove(name) : text.commentOnGame}
        value={comment}
        onInput={type}
        {...endsDraft}
        onKeyDown={(event) => {
          if (event.key === "Escape" && !event.isComposing) event.currentTarget.blur();
        }}
      />
      <div class="row">
        <Button kind="quiet" icon={ArrowUpToLine} disabled={onMainLine(place)} onClick={promote}>
          {text.promote}
        </Button>
        <Button
          kind="quiet"
          icon={Trash2}
          disabled={!name || !!followedLine.value}
          onClick={remove}
        >
          {text.remove}
        </Button>
      </div>
    </div>
  );
}
