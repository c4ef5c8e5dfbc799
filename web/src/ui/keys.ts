import { useLayoutEffect } from "preact/hooks";

export function isTyping(event: Event): boolean {
  return event.target instanceof Element && event.target.matches("textarea, input[type=text]");
}

/** Hears keys that no field, dialog or other control has a use for. `handle` says if it took one. */
export function useKeys(handle: (key: string) => boolean): void {
  useLayoutEffect(() => {
    const listener = (event: KeyboardEvent): void => {
      if (event.defaultPrevented || event.ctrlKey || event.metaKey || event.altKey) return;
      const adjusting = event.target instanceof HTMLInputElement && event.key.startsWith("Arrow");
      if (adjusting || isTyping(event)) return;
      if (!document.querySelector("dialog[open]") && handle(event.key)) event.preventDefault();
    };
    addEventListener("keydown", listener);
    return () => removeEventListener("keydown", listener);
  });
}
