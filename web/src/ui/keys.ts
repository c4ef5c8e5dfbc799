import { useLayoutEffect } from "preact/hooks";

const MODIFIERS = ["Shift", "CapsLock", "NumLock", "AltGraph"];

export function isTyping(event: Event): boolean {
  return event.target instanceof Element && event.target.matches("textarea, input[type=text]");
}

/** `handle` says if it took the key. It hears none while a dialog or a menu is open. */
function useKeyDown(handle: (event: KeyboardEvent) => boolean): void {
  useLayoutEffect(() => {
    const listener = (event: KeyboardEvent): void => {
      if (event.defaultPrevented || event.isComposing) return;
      if (document.querySelector("dialog[open], .menu-items")) return;
      if (handle(event)) event.preventDefault();
    };
    addEventListener("keydown", listener);
    return () => removeEventListener("keydown", listener);
  });
}

/** Hears keys that no field or other control has a use for. `handle` says if it took one. */
export function useKeys(handle: (key: string) => boolean): void {
  useKeyDown((event) => {
    const { key, code, target } = event;
    if (event.ctrlKey || event.metaKey || event.altKey || MODIFIERS.includes(key)) return false;
    const adjusting = target instanceof HTMLInputElement && key.startsWith("Arrow");
    // On AZERTY the row of digits gives other signs unless Shift is held.
    return !adjusting && !isTyping(event) && handle(/^Digit(\d)$/.exec(code)?.[1] ?? key);
  });
}

/** A field keeps these keys for its own text, unless it has `data-history`. */
export function useUndoKeys(undo: () => void, redo: () => void): void {
  useKeyDown((event) => {
    if (!(event.ctrlKey || event.metaKey) || event.altKey) return false;
    if (isTyping(event) && !(event.target as Element).matches("[data-history]")) return false;
    // A Cyrillic or Greek keyboard has no Z, and uses the key in its place.
    const letter = /^[ -~]$/.test(event.key) ? event.key : event.code.replace("Key", "");
    const action = { Z: event.shiftKey ? redo : undo, Y: redo }[letter.toUpperCase()];
    action?.();
    return !!action;
  });
}

/** Enter, while no control has the focus. */
export function useEnter(run: (() => void) | undefined): void {
  useKeys((key) => {
    const taken = document.activeElement?.matches("a, button:not(.move), summary, input");
    if (key !== "Enter" || taken || !run) return false;
    run();
    return true;
  });
}
