import { computed, type Signal, signal } from "@preact/signals";
import { Shelf } from "./shelf";

export const allTabs = new Shelf(() => localStorage);
export const thisTab = new Shelf(() => sessionStorage);

export interface Codec<Value, Saved> {
  save(value: Value): Saved;
  /** Throws if what was saved is not usable. */
  load(saved: Saved): Value;
  /** Whether new tabs should start from `after`. By default they should. */
  isNews?(before: Value, after: Value): boolean;
}

const unsaved = signal<readonly string[]>([]);
/** Whether the browser has refused to store something, which a reload would lose. */
export const storageFailed = computed(() => unsaved.value.length > 0);

export function reportStored(name: string, failed: boolean): void {
  const others = unsaved.peek().filter((each) => each !== name);
  unsaved.value = failed ? [...others, name] : others;
}

function load<Value, Saved>(
  shelf: Shelf,
  name: string,
  codec: Codec<Value, Saved>,
): Value | undefined {
  const saved = shelf.get(name);
  try {
    return saved === undefined ? undefined : codec.load(saved as Saved);
  } catch {
    return undefined;
  }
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
  let before: Value = load(thisTab, name, codec) ?? load(allTabs, name, codec) ?? initial;
  const state = signal<Value>(before);
  state.subscribe((value) => {
    const saved = codec.save(value);
    thisTab.set(name, saved);
    if (value !== before && (codec.isNews?.(before, value) ?? true)) allTabs.set(name, saved);
    before = value;
    reportStored(name, thisTab.wasRefused(name) || allTabs.wasRefused(name));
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
