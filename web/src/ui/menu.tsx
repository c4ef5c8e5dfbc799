import { Ellipsis, type LucideIcon } from "lucide-preact";
import type { JSX } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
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
  useEffect(() => {
    if (!open) return;
    const listening = new AbortController();
    const closeIfOutside = (event: Event): void => {
      if (!element.current?.contains(event.target as Node)) setOpen(false);
    };
    for (const type of ["pointerdown", "focusin"]) {
      addEventListener(type, closeIfOutside, { signal: listening.signal });
    }
    return () => listening.abort();
  }, [open]);

  return (
    <div class="menu" ref={element} onKeyDown={(event) => event.key === "Escape" && close()}>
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
