import { language } from "../state/language";
import { JAPANESE_BY_CODE } from "./japanese";

/** An error or a warning from the engine. A string, such as a name or a number, stays as it is. */
export type Message = string | { code: string; values: Message[] };

/** build.js fills it in from the engine's own lists. */
declare const ENGLISH_BY_CODE: Record<string, string>;

export function worded(message: Message): string {
  if (typeof message === "string") return message;
  const { code, values } = message;
  const japanese = language.value === "ja" ? JAPANESE_BY_CODE[code] : undefined;
  const pattern = japanese ?? ENGLISH_BY_CODE[code] ?? code;
  return pattern.replace(/\{(\d)\}/g, (_, index: string) => worded(values[Number(index)] ?? ""));
}
