import { signal } from "@preact/signals";
import { type Binned, restoreFromBin } from "../engine/archive";
import { showToast, toast } from "../state/toasts";
import { store } from "./state";
import { text } from "./text";

/** Whether something is on its way into the bin or out of it. A large import takes a while. */
export const binBusy = signal(false);

/** One change at a time, so that a second press finds the list as the first has left it. */
export function changeBin(change: () => Promise<unknown>): void {
  if (binBusy.value) return;
  binBusy.value = true;
  // An Undo that is still offered may be about the same item.
  toast.value = undefined;
  store(change().finally(() => (binBusy.value = false)));
}

export function restoreItem(number: number): void {
  changeBin(async () => {
    await restoreFromBin({ number });
    showToast({ message: text.restored });
  });
}

export function moveToBin<Answer extends Binned>(
  remove: () => Promise<Answer>,
  message: (answer: Answer) => string = () => text.binned,
): void {
  changeBin(async () => {
    const answer = await remove();
    showToast({ message: message(answer), undo: () => restoreItem(answer.bin) });
  });
}
