import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { deleteSaved, loadSaved, saveGame } from "../engine/archive";
import type { Review } from "../engine/review";
import { fromRecord, type Game, toRecord } from "../game/record";
import { words } from "../game/text";
import { mainLine, type Path, type TreeNode } from "../game/tree";
import { openGame } from "../open/open";
import { stored } from "../state/stored";
import { showError, showToast } from "../state/toasts";
import { restoreReview, review, reviewFinished } from "../study/review-state";
import { study } from "../study/state";
import { Button } from "../ui/controls";
import { closeDialog, Dialog } from "../ui/dialog";
import { revision } from "./state";
import { text } from "./text";

const MAX_TITLE_LENGTH = 200;

/** The saved game that was last opened or saved. */
interface Origin {
  number: number;
  title: string;
  heading: string;
  line: Path;
}

const origin = stored<Origin | null, Origin | null>("saved-game", null, {
  save: (value) => value,
  load: (saved) => (Array.isArray(saved?.line) ? saved : null),
});

const restores = new BroadcastChannel("kaeshi.restored");
restores.onmessage = forgetOldArchive;

// In another archive, the same number is another game, which a save must not replace.
function forgetOldArchive(): void {
  origin.value = null;
  revision.value++;
}

/** Tells every tab that a backup has replaced the archive. */
export function announceRestore(): void {
  forgetOldArchive();
  restores.postMessage(null);
}

const headingOf = ({ root, info }: Game): string =>
  [root.board, info.black?.name, info.white?.name].join("\n");

function holdsLine(node: TreeNode | undefined, [move, ...rest]: Path): boolean {
  if (!node || move === undefined) return !!node;
  const child = node.children.find((each) => each.move === move);
  return holdsLine(child, rest);
}

/** The saved game that `game` has grown from, if any. */
function originOf(game: Game): Origin | undefined {
  const last = origin.value;
  return last?.heading === headingOf(game) && holdsLine(game.root, last.line) ? last : undefined;
}

function remember(number: number, title: string, game: Game): void {
  origin.value = { number, title, heading: headingOf(game), line: mainLine(game.root) };
}

export async function openSaved(number: number): Promise<void> {
  const saved = await loadSaved({ number });
  const game = fromRecord(saved.game);
  openGame(game);
  if (saved.review) restoreReview(saved.review);
  remember(number, saved.title, game);
}

export async function deleteWithUndo(number: number): Promise<void> {
  const saved = await loadSaved({ number });
  await deleteSaved({ number });
  revision.value++;
  if (origin.value?.number === number) origin.value = null;
  const undo = (): void => void saveGame(saved).then(() => revision.value++, showError);
  showToast({ message: text.deleted, undo });
}

function reviewNote(reviewed: Review | undefined): string {
  if (!reviewed) return text.savedWithoutReview;
  return reviewFinished.value ? text.savedWithReview : text.savedWithRoughReview;
}

export function SaveDialog({ game }: { game: Game }): JSX.Element {
  const earlier = originOf(game);
  const [title, setTitle] = useState(earlier?.title ?? "");
  const [saving, setSaving] = useState(false);
  const reviewed = game.root === study.value.game.root ? review.value : undefined;

  const store = async (number: number | undefined): Promise<void> => {
    const saved = { title: title.trim(), game: toRecord(game), review: reviewed };
    remember((await saveGame({ ...saved, number })).number, saved.title, game);
    revision.value++;
    closeDialog();
    showToast({ message: text.saved });
  };
  const save = (number?: number): void => {
    if (saving) return;
    setSaving(true);
    store(number).catch((error: unknown) => {
      setSaving(false);
      showError(error);
    });
  };
  const { black, white } = game.info;
  return (
    <Dialog title={text.saveTitle}>
      <form
        class="stack"
        onSubmit={(event) => {
          event.preventDefault();
          save(earlier?.number);
        }}
      >
        <label class="field">
          <span>{text.gameTitle}</span>
          <input
            type="text"
            autofocus
            maxLength={MAX_TITLE_LENGTH}
            placeholder={`${black?.name ?? words.black} – ${white?.name ?? words.white}`}
            value={title}
            onInput={(event) => setTitle(event.currentTarget.value)}
          />
        </label>
        <p class="note">{reviewNote(reviewed)}</p>
        <button class="button primary">{earlier ? text.replaceSaved : text.save}</button>
        {earlier && <Button onClick={() => save()}>{text.saveCopy}</Button>}
      </form>
    </Dialog>
  );
}
