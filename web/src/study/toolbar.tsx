import {
  ChevronFirst,
  ChevronLast,
  ChevronLeft,
  ChevronRight,
  ListPlus,
  Redo2,
  Undo2,
  X,
} from "lucide-preact";
import type { JSX } from "preact";
import { mainLine, nodeAt, oneMoveBack, withoutPass } from "../game/tree";
import { changeText, text as historyText } from "../history/text";
import { IconButton } from "../ui/controls";
import { useKeys, useUndoKeys } from "../ui/keys";
import {
  follow,
  followedLine,
  keepLine,
  leaveLine,
  type ShownLine,
  stepBackIn,
  stepInto,
} from "./line-state";
import { StudyMenu } from "./menu";
import { currentNode, goTo, playMoves, redo, redoable, study, undo, undoable } from "./state";
import { text } from "./text";

/** What each key does; nothing where it is false. */
type Steps = Record<string, (() => void) | false | undefined>;

function toSibling(step: number): void {
  const { game, path } = study.value;
  const before = oneMoveBack(path);
  const moves = nodeAt(game.root, before).children.map((child) => child.move);
  const sibling = moves[moves.indexOf(withoutPass(path).at(-1) ?? "") + step];
  if (path.length > 0 && sibling) goTo([...before, sibling]);
}

function stepsInGame(): Steps {
  const { path } = study.value;
  const node = currentNode();
  const [next] = node.children;
  return {
    Home: path.length > 0 && (() => goTo([])),
    ArrowLeft: path.length > 0 && (() => goTo(oneMoveBack(path))),
    ArrowRight: next && (() => playMoves([next.move])),
    End: next && !node.ends && (() => playMoves(mainLine(node))),
    ArrowUp: () => toSibling(-1),
    ArrowDown: () => toSibling(1),
  };
}

function stepsInLine(line: ShownLine): Steps {
  const goesOn = line.count < line.moves.length;
  return {
    Home: line.count > 0 && (() => follow(line, 0)),
    ArrowLeft: () => stepBackIn(line),
    ArrowRight: goesOn && (() => stepInto(line)),
    End: goesOn && (() => follow(line, line.moves.length)),
    Escape: leaveLine,
  };
}

// Asked for at each use, as keys can come faster than the page is drawn.
const steps = (): Steps => (followedLine.value ? stepsInLine(followedLine.value) : stepsInGame());

function take(key: string): boolean {
  const all = steps();
  if (all[key]) all[key]();
  return key in all;
}

function HistoryButtons(): JSX.Element {
  const [last, next] = [undoable.value, redoable.value];
  const undoLabel = last ? historyText.undo(changeText(last)) : historyText.nothingToUndo;
  const redoLabel = next ? historyText.redo(changeText(next)) : historyText.nothingToRedo;
  return (
    <>
      <IconButton icon={Undo2} label={undoLabel} disabled={!last} repeats onClick={undo} />
      <IconButton icon={Redo2} label={redoLabel} disabled={!next} repeats onClick={redo} />
    </>
  );
}

export function StudyToolbar(): JSX.Element {
  useKeys(take);
  useUndoKeys(undo, redo);
  const line = followedLine.value;
  const possible = steps();
  const buttons = [
    [ChevronFirst, text.first, "Home"],
    [ChevronLeft, text.previous, "ArrowLeft"],
    [ChevronRight, text.next, "ArrowRight"],
    [ChevronLast, text.last, "End"],
  ] as const;
  return (
    <>
      {buttons.map(([icon, label, key]) => (
        <IconButton
          icon={icon}
          label={label}
          disabled={!possible[key]}
          repeats
          onClick={() => take(key)}
        />
      ))}
      {line ? (
        <>
          <IconButton icon={ListPlus} label={text.keepLine} onClick={() => keepLine(line)} />
          <IconButton icon={X} label={text.leaveLine} onClick={leaveLine} />
        </>
      ) : (
        <HistoryButtons />
      )}
      <StudyMenu />
    </>
  );
}
