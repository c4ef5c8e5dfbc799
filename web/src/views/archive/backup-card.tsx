import { signal } from "@preact/signals";
import { Download, Upload } from "lucide-preact";
import type { JSX } from "preact";
import { useRef } from "preact/hooks";
import { archiveChanged } from "../../archive/state";
import { backUp, checkBackup, restore } from "../../engine/archive";
import { keepFile } from "../../engine/client";
import { download } from "../../share/export";
import { showError, showToast } from "../../state/toasts";
import { Activity, Button } from "../../ui/controls";
import { closeDialog, Dialog, showDialog } from "../../ui/dialog";
import { text } from "./text";

const busy = signal(false);

function run(task: () => Promise<void>): void {
  busy.value = true;
  void task()
    .catch(showError)
    .finally(() => (busy.value = false));
}

async function downloadBackup(): Promise<void> {
  const { file } = await backUp({});
  download(`kaeshi-${new Date().toISOString().slice(0, 10)}.db`, new Blob([file]));
}

async function send<Answer>(
  backup: File,
  ask: (kept: { file: number }) => Promise<Answer>,
): Promise<Answer> {
  const kept = keepFile(new Uint8Array(await backup.arrayBuffer()));
  await kept.arrived;
  return ask({ file: kept.id }).finally(kept.forget);
}

async function restoreFrom(backup: File): Promise<void> {
  closeDialog();
  const { saved, games } = await send(backup, restore);
  archiveChanged();
  showToast({ message: text.restored(saved, games) });
}

function RestoreDialog({ backup }: { backup: File }): JSX.Element {
  return (
    <Dialog title={text.restore}>
      <p>{text.restoreWarning(backup.name)}</p>
      <Button icon={Download} disabled={busy.value} onClick={() => run(downloadBackup)}>
        {text.backUpFirst}
      </Button>
      <Button kind="primary" disabled={busy.value} onClick={() => run(() => restoreFrom(backup))}>
        {text.replace}
      </Button>
    </Dialog>
  );
}

async function offerRestore(backup: File): Promise<void> {
  await send(backup, checkBackup);
  showDialog(<RestoreDialog backup={backup} />);
}

export function BackupCard(): JSX.Element {
  const fileInput = useRef<HTMLInputElement>(null);
  const onFile = ({ currentTarget: input }: JSX.TargetedEvent<HTMLInputElement>): void => {
    const backup = input.files?.[0];
    if (backup) run(() => offerRestore(backup));
    input.value = "";
  };
  return (
    <section class="card padded stack" aria-label={text.backupTitle}>
      <Activity busy={busy.value} />
      <h2>{text.backupTitle}</h2>
      <p class="note">{text.backupNote}</p>
      <Button icon={Download} disabled={busy.value} onClick={() => run(downloadBackup)}>
        {text.backUp}
      </Button>
      <Button icon={Upload} disabled={busy.value} onClick={() => fileInput.current?.click()}>
        {text.restore}
      </Button>
      <input type="file" hidden ref={fileInput} onChange={onFile} />
    </section>
  );
}
