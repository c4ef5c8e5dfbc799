import { signal } from "@preact/signals";
import { navigate, route } from "../state/route";
import { toast } from "../state/toasts";
import { closeDialog } from "../ui/dialog";

/** Whether the paper is to be printed as soon as it is ready. */
export const printWanted = signal(false);

let cameFrom = "review";

function showPaper(view: string): void {
  closeDialog();
  toast.value = undefined;
  if (route.value.view !== view) cameFrom = route.value.view;
  navigate(view);
}

export const showWorksheet = (): void => showPaper("worksheet");

export function printHandout(): void {
  printWanted.value = true;
  showPaper("handout");
}

export const leavePaper = (): void => navigate(cameFrom, { replace: true });
