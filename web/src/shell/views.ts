import { analyseView } from "../views/analyse/view";
import { archiveView } from "../views/archive/view";
import { editorView } from "../views/editor/view";
import { handoutView } from "../views/handout/view";
import { openingsView } from "../views/openings/view";
import { playView } from "../views/play/view";
import { practiceView } from "../views/practice/view";
import { reviewView } from "../views/review/view";
import { worksheetView } from "../views/worksheet/view";
import type { View } from "./view";

/** In the order of the navigation. The first is the one that the app opens with. */
export const views: [View, ...View[]] = [
  reviewView,
  analyseView,
  playView,
  openingsView,
  archiveView,
  practiceView,
  editorView,
  handoutView,
  worksheetView,
];
