import "./practice.css";
import { Target } from "lucide-preact";
import type { JSX } from "preact";
import type { Place } from "../../game/record";
import type { View } from "../../shell/view";
import { route } from "../../state/route";
import { study } from "../../study/state";
import { Drill } from "./drill";
import { Home } from "./home";
import { RepertoireEditor } from "./repertoire";
import { placeOf, round } from "./state";
import { text } from "./text";

const isEditing = (): boolean => route.value.query.has("repertoire");

function Practice(): JSX.Element {
  if (isEditing()) return <RepertoireEditor />;
  const state = round.value;
  const card = state?.cards[state.done];
  return card ? <Drill key={state.done} state={state} card={card} /> : <Home />;
}

function shown(): Place {
  const card = round.value?.cards[round.value.done];
  return card && !isEditing() ? placeOf(card) : study.value;
}

export const practiceView: View = {
  id: "practice",
  title: () => text.title,
  icon: Target,
  Component: Practice,
  shown,
};
