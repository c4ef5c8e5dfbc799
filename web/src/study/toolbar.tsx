import {
  ChevronFirst,
  ChevronLast,
  ChevronLeft,
  ChevronRight,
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
import { fromRecord, newGame, toRecord } from "../game/record";
import { mainLine, nodeAt, oneMoveBack, withoutPass } from "../game/tree";
import { showError } from "../state/toasts";
import { IconButton } from "../ui/controls";
import { showDialog } from "../ui/dialog";
import { useKeys } from "../ui/keys";
import { Menu, type MenuItem } from "../ui/menu";
import { editPosition } from "../views/editor/state";
import { setUpGameFromStudy } from "../views/play/state";
import { editRepertoire } from "../views/practice/state";
import { text as practiceText } from "../views/practice/text";
import { DetailsDialog } from "./details-dialog";
import { currentNode, goTo, placeIn, playMoves, replaceStudy, study } from "./state";
import { text } from "./text";

const toStart = (): void => goTo([]);
const back = (): void => goTo(oneMoveBack(study.value.path));
const forward = (): void => playMoves(mainLine(currentNode()).slice(0, 1));
const toEnd = (): void => playMoves(mainLine(currentNode()));

function toSibling(step: number): void {
  const { game, path } = study.value;
  const before = oneMoveBack(path);
  const moves = nodeAt(game.root, before).children.map((child) => child.move);
  const sibling = moves[moves.indexOf(withoutPass(path).at(-1) ?? "") + step];
  if (path.length > 0 && sibling) goTo([...before, sibling]);
}

const KEYS: Record<string, (() => void) | undefined> = {
  Home: toStart,
  ArrowLeft: back,
  ArrowRight: forward,
  End: toEnd,
  ArrowUp: () => toSibling(-1),
  ArrowDown: () => toSibling(1),
};

/** `symmetry` is numbered as in the engine's core/symmetry.hpp. */
function transform(symmetry: number): () => void {
  const apply = async (): Promise<void> => {
    const before = study.value;
    const { game, moves } = await transformGame({ game: toRecord(before.game), symmetry });
    const path = before.path.map((move) => moves[move] ?? move);
    if (study.value === before) study.value = placeIn(fromRecord(game), path);
  };
  return () => void apply().catch(showError);
}

function menuGroups(): MenuItem[][] {
  return [
    [
      [FilePlus, text.newGame, () => replaceStudy(placeIn(newGame()), text.cleared)],
      [Pencil, text.edit, () => editPosition(currentNode().board)],
      [Swords, text.playFromHere, setUpGameFromStudy],
      [Target, practiceText.addToRepertoire, editRepertoire],
      [Tags, text.details, () => showDialog(<DetailsDialog />)],
    ],
    [
      [RotateCw, text.rotateQuarter, transform(6)],
      [RefreshCw, text.rotateHalf, transform(3)],
      [FlipHorizontal2, text.mirror, transform(1)],
      [MoveDiagonal2, text.mirrorDiagonal, transform(4)],
      [MoveDiagonal, text.mirrorAntidiagonal, transform(7)],
    ],
  ];
}

export function StudyToolbar(): JSX.Element {
  useKeys((key) => {
    KEYS[key]?.();
    return key in KEYS;
  });
  const atStart = study.value.path.length === 0;
  const atEnd = currentNode().children.length === 0;
  return (
    <>
      <IconButton icon={ChevronFirst} label={text.first} disabled={atStart} onClick={toStart} />
      <IconButton icon={ChevronLeft} label={text.previous} disabled={atStart} onClick={back} />
      <IconButton icon={ChevronRight} label={text.next} disabled={atEnd} onClick={forward} />
      <IconButton icon={ChevronLast} label={text.last} disabled={atEnd} onClick={toEnd} />
      <Menu label={text.tools} groups={menuGroups()} />
    </>
  );
}
