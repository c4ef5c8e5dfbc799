import "./dialog.css";
import { signal } from "@preact/signals";
import { X } from "lucide-preact";
import type { ComponentChildren, JSX } from "preact";
import { useId, useLayoutEffect, useRef } from "preact/hooks";
import { clearError, toast } from "../state/toasts";
import { IconButton } from "./controls";
import { returnFocus } from "./focus";
import { text } from "./text";

/** The one open dialog. */
export const dialog = signal<JSX.Element | undefined>(undefined);

/** What had the focus before the first of a run of dialogs. */
let opener: Element | null = null;

export function showDialog(content: JSX.Element): void {
  if (!dialog.peek()) opener = document.activeElement;
  clearError();
  dialog.value = content;
}

export function closeDialog(): void {
  clearError();
  dialog.value = undefined;
}

interface DialogProps {
  title: string;
  wide?: boolean;
  /** Says if it took the key. */
  onKey?: (key: string) => boolean;
  children: ComponentChildren;
}

export function Dialog({ title, wide, onKey, children }: DialogProps): JSX.Element {
  const element = useRef<HTMLDialogElement>(null);
  const titleId = useId();
  useLayoutEffect(() => {
    const shown = element.current;
    shown?.showModal();
    return () => {
      shown?.close();
      // Only once the page is drawn is it known whether the opener is still there.
      queueMicrotask(() => dialog.peek() ?? returnFocus(opener));
    };
  }, []);
  return (
    <dialog
      ref={element}
      class={wide ? "wide" : undefined}
      aria-labelledby={titleId}
      onKeyDown={(event) => onKey?.(event.key) && event.preventDefault()}
      onClose={(event) => event.currentTarget.isConnected && closeDialog()}
      // The second half of the double click that opened it lands on the backdrop.
      onMouseDown={(event) => event.target === element.current && event.detail < 2 && closeDialog()}
    >
      <div class="dialog-head">
        <h2 id={titleId}>{title}</h2>
        <IconButton icon={X} label={text.close} onClick={closeDialog} />
      </div>
      <div class="dialog-body stack">
        {toast.value?.error && (
          <p class="callout error" role="alert">
            {toast.value.message}
          </p>
        )}
        {children}
      </div>
    </dialog>
  );
}
