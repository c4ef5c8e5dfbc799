import type { LucideIcon } from "lucide-preact";
import type { FunctionComponent } from "preact";

export interface View {
  /** Its address is `#/id`. */
  id: string;
  title: () => string;
  /** A view with an icon has a place in the navigation. */
  icon?: LucideIcon;
  /** Whether it has work going on in the background, which the navigation shows. */
  isBusy?: () => boolean;
  Component: FunctionComponent;
  /** Takes dropped files, which are otherwise opened as a game. */
  onFiles?: (files: File[]) => void;
}
