import {
  ClipboardList,
  ClipboardPlus,
  FilePlus,
  FlipHorizontal2,
  MoveDiagonal,
  MoveDiagonal2,
  Pencil,
  RefreshCw,
  RotateCw,
  Swords,
  Tags,
  Target,
} from "lucide-preact";
import type { JSX } from "preact";
import { transformGame } from "../engine/games";
import { asRecorded, fromRecord, lastNode, newGame, placeIn, toRecord } from "../game/record";
import { problemAt } from "../print/problems";
import { showWorksheet } from "../print/state";
import { text as printText } from "../print/text";
import { addToWorksheet, worksheet } from "../print/worksheet-state";
import { showError } from "../state/toasts";
import { showDialog } from "../ui/dialog";
import { Menu, type MenuItem } from "../ui/menu";
import { editPosition } from "../views/editor/state";
import { setUpGameFromStudy } from "../views/play/state";
import { editRepertoire } from "../views/practice/state";
import { text as practiceText } from "../views/practice/text";
import { DetailsDialog } from "./details-dialog";
import { workPlace } from "./line-state";
import { currentNode, editStudy, goTo, replaceStudy, study } from "./state";
import { text } from "./text";

/** `symmetry` is numbered as in the engine's core/symmetry.hpp. */
function transform(symmetry: number): () => void {
  const apply = async (): Promise<void> => {
    const before = study.value.game;
    const { game, moves } = await transformGame({ game: toRecord(before), symmetry });
    if (study.value.game !== before) return;
    const turned = lastNode(before).ends ? asRecorded(fromRecord(game)) : fromRecord(game);
    const path = study.value.path.map((move) => moves[move] ?? move);
    editStudy(placeIn(turned, path), "turned");
  };
  return () => void apply().catch(showError);
}

/** For what starts from the study's position, which must first be the one on the board. */
function fromHere(run: () => void): () => void {
  return () => {
    goTo(workPlace.value.path);
    run();
  };
}

export function StudyMenu(): JSX.Element {
  const groups: MenuItem[][] = [
    [
      [FilePlus, text.newGame, () => replaceStudy(placeIn(newGame()), "new")],
      [Pencil, text.edit, fromHere(() => editPosition(currentNode().board))],
      [Swords, text.playFromHere, fromHere(setUpGameFromStudy)],
      [Target, practiceText.addToRepertoire, fromHere(editRepertoire)],
      [Tags, text.details, () => showDialog(<DetailsDialog />)],
    ],
    [
      [ClipboardPlus, printText.add, () => addToWorksheet([problemAt(workPlace.value)])],
      [ClipboardList, printText.open(worksheet.value.length), showWorksheet],
    ],
    [
      [RotateCw, text.rotateQuarter, transform(6)],
      [RefreshCw, text.rotateHalf, transform(3)],
      [FlipHorizontal2, text.mirror, transform(1)],
      [MoveDiagonal2, text.mirrorDiagonal, transform(4)],
      [MoveDiagonal, text.mirrorAntidiagonal, transform(7)],
    ],
  ];
  return <Menu label={text.tools} groups={groups} />;
}
