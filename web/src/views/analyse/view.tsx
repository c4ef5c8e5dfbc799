import "./analyse.css";
import { Microscope } from "lucide-preact";
import type { JSX } from "preact";
import type { View } from "../../shell/view";
import { MoveList } from "../../study/move-list";
import { NotesCard } from "../../study/notes-card";
import { review } from "../../study/review-state";
import { currentNode, goTo, study } from "../../study/state";
import { StudyLayout } from "../../study/study-layout";
import { text as studyText } from "../../study/text";
import { EngineCard } from "./engine-card";
import { PeopleCard, tryLayer, usePeople } from "./people-card";
import { text } from "./text";
import { useEngine } from "./use-engine";

function Analyse(): JSX.Element {
  const { board } = currentNode();
  const people = usePeople(board);
  const engine = useEngine(board, people.busy);
  return (
    <StudyLayout lines={engine.lines} layers={[tryLayer(people, engine.lines)]}>
      <EngineCard board={board} engine={engine} />
      <PeopleCard people={people} lines={engine.lines} />
      <MoveList
        place={study.value}
        review={review.value}
        onSelect={goTo}
        hint={studyText.noMoves}
      />
      <NotesCard />
    </StudyLayout>
  );
}

export const analyseView: View = {
  id: "analyse",
  title: () => text.title,
  icon: Microscope,
  Component: Analyse,
};
