import { Ellipsis, type LucideIcon } from "lucide-preact";
import type { JSX } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { Button, IconButton } from "./controls";

export type MenuItem = readonly [icon: LucideIcon, label: string, run: () => void];

export function Menu({ label, groups }: { label: string; groups: MenuItem[][] }): JSX.Element {
  const [open, setOpen] = useState(false);
  const element = useRef<HTMLDivElement>(null);
  const close = (): void => {
    setOpen(false);
    element.current?.querySelector("button")?.focus();
  };
  const choose = (run: () => void): void => {
    close();
    run();
  };
  const onKey = (event: KeyboardEvent): void => {
    const items = [...(element.current?.querySelectorAll<HTMLElement>(".menu-items button") ?? [])];
    const at = items.indexOf(document.activeElement as HTMLElement);
    const to = { ArrowDown: at + 1, ArrowUp: Math.max(at, 0) - 1, Home: 0, End: -1 }[event.key];
    if (event.key === "Escape") close();
    else if (to === undefined) return;
    else items.at(to % items.length)?.focus();
    event.preventDefault();
  };
  useLayoutEffect(() => {
    if (!open) return;
    const listening = new AbortController();
    const closeIfOutside = (event: Event): void => {
      if (!element.current?.contains(event.target as Node)) setOpen(false);
    };
    for (const type of ["pointerdown", "focusin"]) {
      addEventListener(type, closeIfOutside, { signal: listening.signal });
    }
    addEventListener("keydown", onKey, { signal: listening.signal });
    return () => listening.abort();
  }, [open]);

  return (
    <div class="menu" ref={element}>
      <IconButton icon={Ellipsis} label={label} expanded={open} onClick={() => setOpen(!open)} />
      {open && (
        <div class="menu-items">
          {groups.map((items) => (
            <div>
              {items.map(([icon, name, run]) => (
                <Button kind="quiet" icon={icon} onClick={() => choose(run)}>
                  {name}
                </Button>
              ))}
            </div>
          ))}
        </div>
      )}
    </div>
  );
}
