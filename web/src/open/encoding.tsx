import { signal } from "@preact/signals";
import type { JSX } from "preact";
import { type Message, worded } from "../engine/messages";
import { text } from "./text";

/** Each is a name that iconv, Windows and browsers all know. */
const ENCODINGS = [
  "windows-1252",
  "shift-jis",
  "euc-jp",
  "gb18030",
  "big5",
  "euc-kr",
  "windows-874",
  "windows-1250",
  "windows-1251",
  "windows-1253",
  "windows-1254",
] as const;

/** Of files that are not UTF-8. Without one, the engine guesses. */
export const encoding = signal<string | undefined>(undefined);

export const isGuessedEncoding = (warning: Message): boolean =>
  typeof warning !== "string" &&
  (warning.code === "formats.encoding_guessed" || warning.values.some(isGuessedEncoding));

/** A guess of the encoding is followed by how to overrule it. */
export const warningText = (warning: Message): string =>
  text.sentence(worded(warning)) + (isGuessedEncoding(warning) ? text.chooseEncoding : "");

export function EncodingChoice({ onChange }: { onChange?: () => void }): JSX.Element {
  const choose = ({ currentTarget }: JSX.TargetedEvent<HTMLSelectElement>): void => {
    encoding.value = currentTarget.value || undefined;
    onChange?.();
  };
  return (
    <label class="field encoding">
      <span>{text.encoding}</span>
      <select value={encoding.value ?? ""} onChange={choose}>
        <option value="">{text.guess}</option>
        {ENCODINGS.map((name) => (
          <option value={name}>{`${text[name]} (${name})`}</option>
        ))}
      </select>
    </label>
  );
}
