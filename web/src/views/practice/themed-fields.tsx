import type { JSX } from "preact";
import { PlayerFields } from "../../archive/fields";
import { playerFilter } from "../../archive/state";
import { change } from "../../state/stored";
import type { ThemedRequest } from "./messages";
import { WISHES, wish } from "./state";
import { text } from "./text";

export function themedRequest(): ThemedRequest {
  return { ...wish.value, ...(wish.value.from === "archive" ? playerFilter() : {}) };
}

export function ThemedFields(): JSX.Element {
  return (
    <>
      <div class="themed-fields">
        {(["theme", "difficulty", "phase", "from"] as const).map((key) => (
          <label class="field">
            <span>{text[key]}</span>
            <select
              value={wish.value[key]}
              onChange={(event) => change(wish, { [key]: event.currentTarget.value })}
            >
              {WISHES[key].map((value) => (
                <option value={value}>{value ? text.wishes[value] : text.any}</option>
              ))}
            </select>
          </label>
        ))}
      </div>
      {wish.value.from === "archive" && <PlayerFields />}
    </>
  );
}
