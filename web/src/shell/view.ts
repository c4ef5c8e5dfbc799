import type { LucideIcon } from "lucide-preact";
import type { FunctionComponent } from "preact";
import type { Place } from "../game/record";

export interface View {
  /** Its address is `#/id`. */
  id: string;
  title: () => string;
  /** A view with an icon has a place in the navigation. */
  icon?: LucideIcon;
  Component: FunctionComponent;
  /** What "Share" and "Save" take, if not the studied game. */
  shown?: () => Place;
  /** Takes dropped files, which are otherwise opened as a game. */
  onFiles?: (files: File[]) => void;
}
