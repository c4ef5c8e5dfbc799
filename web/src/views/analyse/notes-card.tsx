import { ArrowUpToLine, Trash2 } from "lucide-preact";
import type { JSX } from "preact";
import {
  isDisc,
  mainLine,
  nodeAt,
  oneMoveBack,
  promote,
  remove,
  startsWith,
  update,
  withoutPass,
} from "../../game/tree";
import { changeTree, placeIn, replaceStudy, study } from "../../study/state";
import { Button } from "../../ui/controls";
import { text } from "./text";

export function NotesCard(): JSX.Element {
  const { game, path } = study.value;
  const { root } = game;
  const movePath = withoutPass(path);
  const node = nodeAt(root, movePath);
  const name = `${node.ply}. ${node.move}`;

  const setComment = (comment: string): void => {
    const notes = { ...node.notes, comment: comment || undefined };
    changeTree(update(root, movePath, () => ({ ...node, notes })));
  };
  const removeLine = (): void => {
    const rest = { ...game, root: remove(root, movePath) };
    replaceStudy(placeIn(rest, oneMoveBack(path)), text.removed(name));
  };
  return (
    <div class="card notes">
      <textarea
        rows={2}
        aria-label={text.comment}
        placeholder={isDisc(node) ? text.commentOnMove(name) : text.commentOnGame}
        value={node.notes.comment ?? ""}
        onInput={(event) => setComment(event.currentTarget.value)}
      />
      <div class="row">
        <Button
          kind="quiet"
          icon={ArrowUpToLine}
          disabled={startsWith(mainLine(root), path)}
          onClick={() => changeTree(promote(root, path))}
        >
          {text.promote}
        </Button>
        <Button kind="quiet" icon={Trash2} disabled={!isDisc(node)} onClick={removeLine}>
          {text.remove}
        </Button>
      </div>
    </div>
  );
}
