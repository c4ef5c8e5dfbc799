import "./report.css";
import { ListChecks } from "lucide-preact";
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { queueRevision, useStored } from "../archive/state";
import { text as archiveText } from "../archive/text";
import { countQueued, type QueueCounts } from "../engine/reports";
import { thinkingSeconds } from "../state/settings";
import { showError } from "../state/toasts";
import { Activity, Button } from "../ui/controls";
import { closeDialog, Dialog, showDialog } from "../ui/dialog";
import { cancelReviewAll, reviewAll, reviewingAll, setReviewingAll } from "./queue";
import { text } from "./text";

const minutesFor = (games: number): number =>
  Math.ceil((games * thinkingSeconds.value.queued) / 60);

interface ReviewAllProps {
  games: number;
  queue: () => Promise<QueueCounts>;
}

function ReviewAllDialog({ games, queue }: ReviewAllProps): JSX.Element {
  const [busy, setBusy] = useState(false);
  const begin = (): void => {
    setBusy(true);
    reviewAll(queue())
      .then(closeDialog, showError)
      .finally(() => setBusy(false));
  };
  return (
    <Dialog title={text.reviewTitle(archiveText.games(games))}>
      <Activity busy={busy} />
      <p>{text.reviewNote(minutesFor(games))}</p>
      <Button kind="primary" icon={ListChecks} disabled={busy} onClick={begin}>
        {text.begin}
      </Button>
    </Dialog>
  );
}

export function ReviewAllButton(props: ReviewAllProps): JSX.Element {
  return (
    <Button
      kind="quiet"
      icon={ListChecks}
      disabled={props.games === 0}
      onClick={() => showDialog(<ReviewAllDialog {...props} />)}
    >
      {text.reviewAll}
    </Button>
  );
}

export function useGamesLeft(): number | undefined {
  return useStored(countQueued, [queueRevision.value])?.left;
}

export function QueueCard({ left }: { left: number }): JSX.Element {
  const running = reviewingAll.value;
  return (
    <section class="card queue" aria-label={text.reviewAll}>
      <Activity busy={running} />
      <p>
        <strong>{running ? text.reviewing : text.paused}</strong>{" "}
        <span class="note">{text.left(archiveText.games(left), minutesFor(left))}</span>
      </p>
      <Button onClick={() => setReviewingAll(!running)}>
        {running ? text.pause : text.resume}
      </Button>
      <Button kind="quiet" onClick={() => void cancelReviewAll().catch(showError)}>
        {text.cancel}
      </Button>
    </section>
  );
}
