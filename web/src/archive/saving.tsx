import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { loadSaved, savedVersion, saveGame } from "../engine/archive";
import type { Review } from "../engine/review";
import { useAnswer } from "../engine/use-task";
import { fromRecord, type Game, toRecord } from "../game/record";
import { words } from "../game/text";
import { mainLine, type Path } from "../game/tree";
import { openGame } from "../open/open";
import { stored } from "../state/stored";
import { showError, showToast } from "../state/toasts";
import { restoreReview, reviewFinished, reviewOf } from "../study/review-state";
import { isStudied, origin, setOrigin } from "../study/state";
import { Button } from "../ui/controls";
import { closeDialog, Dialog } from "../ui/dialog";
import { archiveChanged, revision } from "./state";
import { text } from "./text";

const MAX_TITLE_LENGTH = 200;

interface OldOrigin {
  title: string;
  line: Path;
}

// Release 1 knew the saved game only by its moves. That is enough to offer its title again.
const oldOrigin = stored<OldOrigin | null, OldOrigin | null>("saved-game", null, {
  save: (value) => value,
  load: (saved) => (Array.isArray(saved?.line) ? saved : null),
});

function oldTitle(game: Game): string {
  const old = oldOrigin.value;
  return old?.line.join() === mainLine(game.root).join() ? old.title : "";
}

export async function openSaved(number: number): Promise<void> {
  const { game, review, title, version } = await loadSaved({ number });
  openGame(fromRecord(game));
  if (review) restoreReview(review);
  setOrigin({ number, title, version });
}

function reviewNote(reviewed: Review | undefined): string {
  if (!reviewed) return text.savedWithoutReview;
  return reviewFinished.value ? text.savedWithReview : text.savedWithRoughReview;
}

export function SaveDialog({ game }: { game: Game }): JSX.Element {
  const [earlier] = useState(isStudied(game) ? origin.value : undefined);
  const [title, setTitle] = useState(earlier?.title ?? oldTitle(game));
  const [saving, setSaving] = useState(false);
  const reviewed = reviewOf(game);
  const now = useAnswer(
    (cancel) => earlier && savedVersion({ number: earlier.number }, { cancel }),
    [revision.value],
  );
  const outdated = now && now.version !== earlier?.version;
  const replaceable = outdated ? undefined : earlier;

  const store = async (replaced: typeof earlier): Promise<void> => {
    const saved = { ...replaced, title: title.trim(), game: toRecord(game), review: reviewed };
    const { number, version, waiting } = await saveGame(
      earlier && !replaced ? { ...saved, as_new: true } : saved,
    );
    if (isStudied(game)) setOrigin({ number, title: saved.title, version });
    closeDialog();
    archiveChanged();
    const message = waiting ? text.savedWaiting : text.saved;
    showToast({ message: replaced && replaced.number !== number ? text.savedBeside : message });
  };
  const save = (replaced?: typeof earlier): void => {
    if (saving) return;
    setSaving(true);
    store(replaced).catch((error: unknown) => {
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
          save(replaceable);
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
        {outdated && <p class="callout">{now.version ? text.originChanged : text.originDeleted}</p>}
        <button class="button primary">{replaceable ? text.replaceSaved : text.save}</button>
        {replaceable && <Button onClick={() => save()}>{text.saveCopy}</Button>}
      </form>
    </Dialog>
  );
}
