import { signal } from "@preact/signals";

export interface Toast {
  message: string;
  /** An error stays until it is dismissed or replaced. */
  error?: boolean;
  undo?: () => void;
  action?: [label: string, run: () => void];
}

const SHOWN_MS = 8000;

export const toast = signal<Toast | undefined>(undefined);

export function showToast(next: Toast): void {
  toast.value = next;
  if (next.error) return;
  setTimeout(() => {
    if (toast.value === next) toast.value = undefined;
  }, SHOWN_MS);
}

export function clearError(): void {
  if (toast.value?.error) toast.value = undefined;
}

export const messageOf = (error: unknown): string =>
  error instanceof Error ? error.message : String(error);

export function showError(error: unknown): void {
  showToast({ message: messageOf(error), error: true });
}
