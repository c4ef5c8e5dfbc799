import { TriangleAlert, Unplug, X } from "lucide-preact";
import type { JSX } from "preact";
import { connection } from "../engine/client";
import { storageFailed } from "../state/stored";
import { type Toast, toast } from "../state/toasts";
import { Button, classes, IconButton } from "../ui/controls";
import { dialog } from "../ui/dialog";
import { text as common } from "../ui/text";
import { text } from "./text";

function ToastView({ message, error, undo }: Toast): JSX.Element {
  const dismiss = (): void => void (toast.value = undefined);
  const takeBack = (): void => {
    undo?.();
    dismiss();
  };
  return (
    <div class={classes("notice", error && "error")} role={error ? "alert" : undefined}>
      <p>{message}</p>
      {undo && (
        <Button kind="quiet" onClick={takeBack}>
          {common.undo}
        </Button>
      )}
      <IconButton icon={X} label={common.close} onClick={dismiss} />
    </div>
  );
}

export function Notices(): JSX.Element {
  const warnings = [
    [connection.value === "lost", Unplug, text.lost],
    [storageFailed.value, TriangleAlert, text.notSaved],
  ] as const;
  return (
    <div class="notices" aria-live="polite">
      {warnings.map(
        ([shown, Icon, message]) =>
          shown && (
            <div class="notice warning" role="alert">
              <Icon size={18} aria-hidden />
              <p>{message}</p>
            </div>
          ),
      )}
      {toast.value && !dialog.value && <ToastView {...toast.value} />}
    </div>
  );
}
