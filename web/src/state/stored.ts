import { type Signal, signal } from "@preact/signals";

const VERSION = 1;

export interface Codec<Value, Saved> {
  save(value: Value): Saved;
  /** Throws if what was saved is not usable. */
  load(saved: Saved): Value;
}

const unsaved = new Set<string>();
/** Whether the browser has refused to store something, which a reload would lose. */
export const storageFailed = signal(false);

type Area = "sessionStorage" | "localStorage";

function load<Value, Saved>(
  area: Area,
  key: string,
  codec: Codec<Value, Saved>,
): Value | undefined {
  try {
    const entry = JSON.parse(window[area].getItem(key) ?? "") as { version: number; value: Saved };
    return entry.version === VERSION ? codec.load(entry.value) : undefined;
  } catch {
    return undefined;
  }
}

function save(area: Area, key: string, value: unknown): void {
  try {
    window[area].setItem(key, JSON.stringify({ version: VERSION, value }));
    unsaved.delete(area + key);
  } catch {
    unsaved.add(area + key);
  }
  storageFailed.value = unsaved.size > 0;
}

/**
 * A signal that survives a reload. Each tab has its own value, and a new tab starts from the one
 * that was last changed in any.
 */
export function stored<Value, Saved>(
  name: string,
  initial: Value,
  codec: Codec<Value, Saved>,
): Signal<Value> {
  const key = `kaeshi.${name}`;
  const first = load("sessionStorage", key, codec) ?? load("localStorage", key, codec) ?? initial;
  const state = signal(first);
  let changed = false;
  state.subscribe((value) => {
    const saved = codec.save(value);
    save("sessionStorage", key, saved);
    if (changed) save("localStorage", key, saved);
    changed = true;
  });
  return state;
}

export function storedText(name: string): Signal<string> {
  return stored<string, unknown>(name, "", {
    save: (value) => value,
    load: (saved) => (typeof saved === "string" ? saved : ""),
  });
}

/** A stored set of options, each of which has a list of choices; the first is its default. */
export function storedOptions<const Choices extends Record<string, readonly unknown[]>>(
  name: string,
  choices: Choices,
): Signal<{ [Key in keyof Choices]: Choices[Key][number] }> {
  type Options = { [Key in keyof Choices]: Choices[Key][number] };
  const load = (saved: Record<string, unknown>): Options =>
    Object.fromEntries(
      Object.entries(choices).map(([key, allowed]) => [
        key,
        allowed.includes(saved[key]) ? saved[key] : allowed[0],
      ]),
    ) as Options;
  return stored(name, load({}), { save: (options): Record<string, unknown> => options, load });
}

export function change<Value>(state: Signal<Value>, fields: Partial<Value>): void {
  state.value = { ...state.value, ...fields };
}
