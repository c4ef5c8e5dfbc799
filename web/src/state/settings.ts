import { computed, signal } from "@preact/signals";
import { host } from "./host";
import { storedOptions } from "./stored";

export const settings = storedOptions("settings", {
  theme: ["auto", "light", "dark"],
  language: ["auto", "en", "ja"],
  effort: ["normal", "quick", "deep"],
});

const SECONDS = {
  quick: { position: 1, review: 2, queued: 0.5, move: 1 },
  normal: { position: 15, review: 15, queued: 2, move: 3 },
  deep: { position: 180, review: 120, queued: 15, move: 30 },
};

/** How long the engine thinks before it rests. */
export const thinkingSeconds = computed(() => SECONDS[settings.value.effort]);

export const pageVisible = signal(!document.hidden);
document.addEventListener("visibilitychange", () => (pageVisible.value = !document.hidden));

/** Whether even the long searches that the user asked for must pause. */
export const resting = computed(() => !pageVisible.value && host.restsWhenHidden);
