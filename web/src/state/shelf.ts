const VERSION = 1;
const PREFIX = "kaeshi.";

/** What is used of `localStorage` and `sessionStorage`. Their keys are their own properties. */
export type Area = Pick<Storage, "getItem" | "setItem" | "removeItem">;

/** Values by name in the browser's storage. What it refuses stays here until the page closes. */
export class Shelf {
  private readonly refused = new Map<string, string>();
  /** Names the values that may give way when the browser is full, the least precious first. */
  expendable = (): string[] => [];

  /** Even naming an area throws where the user has blocked storage. */
  constructor(private readonly area: () => Area) {}

  private attempt<Result>(use: (area: Area) => Result): Result | undefined {
    try {
      return use(this.area());
    } catch {
      return undefined;
    }
  }

  private text(name: string): string {
    return this.refused.get(name) ?? this.attempt((area) => area.getItem(PREFIX + name)) ?? "";
  }

  /** Undefined if it is missing or damaged. */
  get(name: string): unknown {
    try {
      const entry = JSON.parse(this.text(name)) as { version: number; value: unknown };
      return entry.version === VERSION ? entry.value : undefined;
    } catch {
      return undefined;
    }
  }

  /** A value of more than `mostCharacters` is refused without asking the browser. */
  set(name: string, value: unknown, mostCharacters = Infinity): void {
    const text = JSON.stringify({ version: VERSION, value });
    this.refused.set(name, text);
    if (text.length > mostCharacters) return;
    if (this.write(name, text) || this.writeInPlaceOfOthers(name, text)) this.forget(name);
  }

  private write(name: string, text: string): boolean {
    return this.attempt((area) => (area.setItem(PREFIX + name, text), true)) ?? false;
  }

  /** A browser does not say how much room it has, so if nothing helps, all is put back. */
  private writeInPlaceOfOthers(name: string, text: string): boolean {
    const removed = new Map<string, string>();
    for (const other of this.expendable().filter((each) => !this.wasRefused(each))) {
      removed.set(other, this.text(other));
      this.remove(other);
      if (this.write(name, text)) return true;
    }
    for (const [other, otherText] of removed) this.write(other, otherText);
    return false;
  }

  remove(name: string): void {
    this.forget(name);
    this.attempt((area) => area.removeItem(PREFIX + name));
  }

  /** Drops a refused value, which leaves what the browser last accepted under that name. */
  forget(name: string): void {
    this.refused.delete(name);
  }

  wasRefused(name: string): boolean {
    return this.refused.has(name);
  }

  refusedNames(): string[] {
    return [...this.refused.keys()];
  }

  /** In characters; 0 if it is missing. */
  size(name: string): number {
    return this.text(name).length;
  }

  /** What follows `start` in each name that begins with it. */
  list(start: string): string[] {
    const refused = this.refusedNames().map((name) => PREFIX + name);
    const keys = new Set([...(this.attempt((area) => Object.keys(area)) ?? []), ...refused]);
    const whole = PREFIX + start;
    return [...keys].filter((key) => key.startsWith(whole)).map((key) => key.slice(whole.length));
  }
}
