import { type LucideIcon, TriangleAlert, Unplug, X } from "lucide-preact";
import type { ComponentChildren, JSX } from "preact";
import { connection } from "../engine/client";
import { host } from "../state/host";
import { storageFailed } from "../state/stored";
import { type Toast, toast } from "../state/toasts";
import { Button, classes, IconButton } from "../ui/controls";
import { dialog } from "../ui/dialog";
import { text as common } from "../ui/text";
import { text } from "./text";

function ToastView({ message, error, undo, action }: Toast): JSX.Element {
  const dismiss = (): void => void (toast.value = undefined);
  const [label, run] = action ?? [common.undo, undo];
  const act = (): void => {
    run?.();
    dismiss();
  };
  return (
    <div class={classes("notice", error && "error")} role={error ? "alert" : undefined}>
      <p>{message}</p>
      {run && (
        <Button kind="quiet" onClick={act}>
          {label}
        </Button>
      )}
      <IconButton icon={X} label={common.close} onClick={dismiss} />
    </div>
  );
}

interface WarningProps {
  icon?: LucideIcon;
  message: string;
  /** Its buttons. */
  children?: ComponentChildren;
}

export function Warning({
  icon: Icon = TriangleAlert,
  message,
  children,
}: WarningProps): JSX.Element {
  return (
    <div class="notice warning" role="alert">
      <Icon size={18} aria-hidden />
      <p>{message}</p>
      {children}
    </div>
  );
}

export function Notices(): JSX.Element {
  return (
    <div class="notices" aria-live="polite">
      {host.Notices ? (
        <host.Notices />
      ) : (
        connection.value === "lost" && <Warning icon={Unplug} message={text.lost} />
      )}
      {storageFailed.value && <Warning message={text.notSaved} />}
      {toast.value && !dialog.value && <ToastView {...toast.value} />}
    </div>
  );
}
