import "./archive.css";
import type { Signal } from "@preact/signals";
import type { JSX } from "preact";
import { useId, useLayoutEffect, useState } from "preact/hooks";
import { filterNotes, type GameFilter, type NameKind, suggestNames } from "../engine/archive";
import { worded } from "../engine/messages";
import { useAnswer, useTask } from "../engine/use-task";
import { Choice, colorOptions } from "../ui/controls";
import { player, playerColor, revision } from "./state";
import { text } from "./text";
import { notYears, type TypedYears, YEAR_FIELDS } from "./years";

// How long typing must pause before the name is searched for.
const TYPING_PAUSE_MS = 300;

interface NameFieldProps {
  kind: NameKind;
  label: string;
  placeholder: string;
  value: string;
  onChange: (name: string) => void;
}

/** A name, completed from those in the archive. */
export function NameField(props: NameFieldProps): JSX.Element {
  const { kind, label, placeholder, value, onChange } = props;
  const list = useId();
  const [typed, setTyped] = useState(value);
  const [names, setNames] = useState<{ name: string; games: number }[]>([]);
  useTask(
    async (cancel) => setNames((await suggestNames({ kind, text: typed }, { cancel })).names),
    [kind, typed, revision.value],
  );
  useLayoutEffect(() => {
    const timer = setTimeout(() => onChange(typed.trim()), TYPING_PAUSE_MS);
    return () => clearTimeout(timer);
  }, [typed]);
  return (
    <label class="field">
      <span>{label}</span>
      <input
        type="text"
        list={list}
        autocomplete="off"
        spellcheck={false}
        placeholder={placeholder}
        value={typed}
        onInput={(event) => setTyped(event.currentTarget.value)}
        onChange={(event) => onChange(event.currentTarget.value.trim())}
      />
      <datalist id={list}>
        {names.map(({ name, games }) => (
          <option value={name} label={`${name} · ${text.games(games)}`} />
        ))}
      </datalist>
    </label>
  );
}

export function PlayerFields(): JSX.Element {
  return (
    <>
      <NameField
        kind="player"
        label={text.player}
        placeholder={text.anyone}
        value={player.value}
        onChange={(name) => (player.value = name)}
      />
      {player.value && (
        <Choice<typeof playerColor.value>
          label={text.playing}
          value={playerColor.value}
          options={[["either", text.either], ...colorOptions()]}
          onChange={(color) => (playerColor.value = color)}
        />
      )}
    </>
  );
}

export function YearFields<Typed extends TypedYears>(props: { typed: Signal<Typed> }): JSX.Element {
  const { typed } = props;
  return (
    <div class="years">
      {YEAR_FIELDS.map((name) => (
        <label class="field">
          <span>{text[name]}</span>
          <input
            type="text"
            inputMode="numeric"
            maxLength={4}
            value={typed.value[name]}
            onInput={(event) =>
              (typed.value = { ...typed.value, [name]: event.currentTarget.value })
            }
          />
        </label>
      ))}
    </div>
  );
}

/** Who was counted, and whatever else the filter did that its fields do not show. */
export function FilterNotes(props: { filter: GameFilter; typed?: TypedYears }): JSX.Element {
  const { filter, typed } = props;
  const more = typed ? notYears(typed).map(text.notAYear) : [];
  const answer = useAnswer(
    (cancel) => filterNotes(filter, { cancel }),
    [JSON.stringify(filter), revision.value],
  );
  return (
    <div class="filter-notes" role="status">
      {[...more, ...(answer?.notes ?? [])].map((note) => (
        <p class="callout">{worded(note)}</p>
      ))}
    </div>
  );
}
