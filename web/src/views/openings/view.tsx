import "./openings.css";
import { BookOpen } from "lucide-preact";
import type { View } from "../../shell/view";
import { showImport } from "../archive/view";
import { Explorer } from "./explorer";
import { Opponent } from "./opponent";
import { options } from "./parts";
import { text } from "./text";

const exploring = (): boolean => options.value.mode === "explorer";

export const openingsView: View = {
  id: "openings",
  title: () => text.title,
  icon: BookOpen,
  Component: () => (exploring() ? <Explorer /> : <Opponent />),
  onFiles: showImport,
};
