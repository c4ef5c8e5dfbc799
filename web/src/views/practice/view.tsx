import "./practice.css";
import { Target } from "lucide-preact";
import type { JSX } from "preact";
import type { View } from "../../shell/view";
import { route } from "../../state/route";
import { Drill } from "./drill";
import { Home } from "./home";
import { RepertoireEditor } from "./repertoire";
import { round } from "./round";
import { text } from "./text";

function Practice(): JSX.Element {
  if (route.value.query.has("repertoire")) return <RepertoireEditor />;
  const state = round.value;
  const card = state?.queue[0];
  return card ? <Drill state={state} card={card} /> : <Home />;
}

export const practiceView: View = {
  id: "practice",
  title: () => text.title,
  icon: Target,
  Component: Practice,
};
