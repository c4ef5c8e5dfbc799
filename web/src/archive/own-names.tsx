import "./archive.css";
import { Plus, X } from "lucide-preact";
import type { JSX } from "preact";
import { useId, useState } from "preact/hooks";
import { changeOwnNames, listOwnNames } from "../engine/archive";
import { IconButton } from "../ui/controls";
import { store, useStored } from "./state";
import { text } from "./text";

const MAX_NAME_LENGTH = 100;

/** The setting of who the user is. The archive holds it, for the terminal and for backups. */
export function OwnNames(): JSX.Element {
  const names = useStored(listOwnNames)?.names ?? [];
  const [typed, setTyped] = useState("");
  const field = useId();
  // Leaving the field adds the name too, so that closing the dialog does not lose it.
  const add = (name: string): void => {
    if (name.trim()) store(changeOwnNames({ add: name }));
    setTyped("");
  };
  return (
    <div class="field own-names">
      <label for={field}>{text.ownNames}</label>
      {names.length > 0 && (
        <ul>
          {names.map((name) => (
            <li key={name}>
              <bdi>{name}</bdi>
              <IconButton
                icon={X}
                label={text.notMyName(name)}
                onClick={() => store(changeOwnNames({ remove: name }))}
              />
            </li>
          ))}
        </ul>
      )}
      <div>
        <input
          id={field}
          type="text"
          autocomplete="off"
          spellcheck={false}
          maxLength={MAX_NAME_LENGTH}
          value={typed}
          onInput={(event) => setTyped(event.currentTarget.value)}
          onChange={(event) => add(event.currentTarget.value)}
        />
        <IconButton icon={Plus} label={text.addName} onClick={() => add(typed)} />
      </div>
      <p class="note">{text.ownNamesNote}</p>
    </div>
  );
}
