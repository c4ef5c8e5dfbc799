import "./status.css";
import { signal } from "@preact/signals";
import { WifiOff, X } from "lucide-preact";
import type { ComponentChildren, JSX } from "preact";
import { connection } from "../engine/client";
import { worded } from "../engine/messages";
import { Warning } from "../shell/notices";
import { route } from "../state/route";
import { Button, IconButton } from "../ui/controls";
import { text as common } from "../ui/text";
import { device } from "./device";
import { failure, storage } from "./engine";
import { interrupted, progressOf } from "./loading";
import { updateReady, worksOffline } from "./offline";
import { text } from "./text";

/** They use the archive, which waits for the book. */
const WAITING_VIEWS = ["openings", "archive", "practice", "worksheet"];

const updateDismissed = signal(false);
/** The view in which the warning was dismissed. It returns in the next. */
const memoryDismissedIn = signal<string | undefined>(undefined);

const reloadButton = (): ComponentChildren => (
  <Button kind="quiet" onClick={() => location.reload()}>
    {text.reload}
  </Button>
);

const loadingNotice = (message: string, progress: number): JSX.Element => (
  <label class="notice loading">
    <p>{message}</p>
    <progress value={progress} />
  </label>
);

function EngineNotice(): JSX.Element | null {
  if (failure.value !== undefined) {
    return <Warning message={text.failed(worded(failure.value))}>{reloadButton()}</Warning>;
  }
  if (interrupted.value) {
    return (
      <Warning icon={WifiOff} message={text.interrupted}>
        {reloadButton()}
      </Warning>
    );
  }
  if (connection.value !== "open")
    return loadingNotice(text.loading, progressOf("weights", "wasm"));
  const waits = progressOf("book") < 1 && WAITING_VIEWS.includes(route.value.view);
  return waits ? loadingNotice(text.loadingBook, progressOf("book")) : null;
}

export function SiteNotices(): JSX.Element {
  const { view } = route.value;
  return (
    <>
      <EngineNotice />
      {storage.value === "memory" && memoryDismissedIn.value !== view && (
        <Warning message={text.memory}>
          <IconButton
            icon={X}
            label={common.close}
            onClick={() => (memoryDismissedIn.value = view)}
          />
        </Warning>
      )}
      {updateReady.value && !updateDismissed.value && (
        <div class="notice">
          <p>{text.updateReady}</p>
          {reloadButton()}
          <IconButton
            icon={X}
            label={common.close}
            onClick={() => (updateDismissed.value = true)}
          />
        </div>
      )}
    </>
  );
}

export function DeviceStatus(): JSX.Element {
  return (
    <div class="field">
      <span>{text.device}</span>
      <ul class="device-status note">
        <li>{worksOffline.value ? text.worksOffline : text.needsNetwork}</li>
        <li>{text.engine(device.threads, device.hashMegabytes)}</li>
        {storage.value && <li>{text[storage.value]}</li>}
      </ul>
    </div>
  );
}
