import "./practice.css";
import { Target } from "lucide-preact";
import type { JSX } from "preact";
import type { View } from "../../shell/view";
import { route } from "../../state/route";
import { Drill } from "./drill";
import { Home } from "./home";
import { RepertoireEditor } from "./repertoire";
import { round } from "./state";
import { text } from "./text";

const isEditing = (): boolean => route.value.query.has("repertoire");

function Practice(): JSX.Element {
  if (isEditing()) return <RepertoireEditor />;
  const state = round.value;
  const card = state?.cards[state.done];
  return card ? <Drill key={state.done} state={state} card={card} /> : <Home />;
}

export const practiceView: View = {
  id: "practice",
  title: () => text.title,
  icon: Target,
  Component: Practice,
};
