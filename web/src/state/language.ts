import { computed } from "@preact/signals";
import { settings } from "./settings";

export const language = computed(() => {
  const chosen = settings.value.language;
  if (chosen !== "auto") return chosen;
  return navigator.language.startsWith("ja") ? "ja" : "en";
});

/** Texts that follow the language setting. A missing translation is a type error. */
export function translations<Texts extends object>(en: Texts, ja: NoInfer<Texts>): Texts {
  return new Proxy(en, { get: (_, key) => ({ en, ja })[language.value][key as keyof Texts] });
}
