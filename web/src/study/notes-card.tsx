import { ArrowUpToLine, Trash2 } from "lucide-preact";
import type { JSX } from "preact";
import { onMainLine, promoted, withComment, withoutLine } from "../game/edits";
import { nodeAt, withoutPass } from "../game/tree";
import { showToast } from "../state/toasts";
import { Button } from "../ui/controls";
import { followedLine, workPlace } from "./line-state";
import { editStudy, lastMoveName } from "./state";
import { text } from "./text";

function onlyAdds(before: string, after: string): boolean {
  let same = 0;
  while (same < before.length && before[same] === after[same]) same++;
  return after.length > before.length && after.endsWith(before.slice(same));
}

/** Typing on is one step, and so is deleting on. Typing over a selection must not merge. */
function runOf(before: string, after: string, composing: boolean): string {
  if (onlyAdds(after, before) && !composing) return "deleting";
  return composing || onlyAdds(before, after) ? "typing" : "";
}

export function NotesCard(): JSX.Element {
  const place = workPlace.value;
  const name = lastMoveName(place);
  const comment = nodeAt(place.game.root, withoutPass(place.path)).notes.comment ?? "";
  const type = (event: JSX.TargetedInputEvent<HTMLTextAreaElement>): void => {
    const { value } = event.currentTarget;
    // An input method rewrites its own unfinished word, but its first letter may replace text.
    const composing = event.isComposing && (event.data?.length ?? 0) > 1;
    editStudy(withComment(place, value), "comment", { run: runOf(comment, value, composing) });
  };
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
