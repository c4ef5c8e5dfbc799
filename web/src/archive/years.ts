// A range of years, kept as it was typed.

import type { Signal } from "@preact/signals";
import type { Years } from "../engine/archive";
import { stored } from "../state/stored";

export const YEAR_FIELDS = ["since", "until"] as const;

export type TypedYears = Record<keyof Years, string>;

export function storedYears(name: string): Signal<TypedYears> {
  return stored<TypedYears, TypedYears>(
    name,
    { since: "", until: "" },
    {
      save: (value) => value,
      // Trimming throws if it is damaged.
      load: ({ since, until }) => ({ since: since.trim(), until: until.trim() }),
    },
  );
}

/** The engine completes a year of two digits, and says so. */
function yearOf(typed: string): number | undefined {
  const digits = typed.normalize("NFKC").trim();
  return /^(\d\d|[1-9]\d{3})$/.test(digits) ? Number(digits) : undefined;
}

export const yearsOf = ({ since, until }: TypedYears): Years => ({
  since: yearOf(since),
  until: yearOf(until),
});

export const notYears = ({ since, until }: TypedYears): string[] =>
  [since, until].filter((typed) => typed.trim() && yearOf(typed) === undefined);
