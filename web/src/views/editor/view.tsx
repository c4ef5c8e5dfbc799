import { Check, Eraser, Grid2x2, Trash2 } from "lucide-preact";
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { BoardView } from "../../board/board-view";
import { Scoreboard } from "../../board/scoreboard";
import { useShown } from "../../board/shown";
import {
  type Color,
  discAt,
  EMPTY,
  isEmpty,
  isOver,
  mustPass,
  type Square,
  START,
  toMove,
  withDisc,
  withToMove,
} from "../../game/board";
import { newGame } from "../../game/record";
import { words } from "../../game/text";
import type { View } from "../../shell/view";
import { navigate } from "../../state/route";
import { currentNode, placeIn, replaceStudy } from "../../study/state";
import { Button, Choice, colorOptions } from "../../ui/controls";
import { useKeys } from "../../ui/keys";
import { Layout } from "../../ui/layout";
import { text as common } from "../../ui/text";
import { cancelEditing, draft } from "./state";
import { text } from "./text";

function finish(): void {
  if (draft.value !== currentNode().board) {
    replaceStudy(placeIn(newGame(draft.value), []), "position");
  }
  navigate("analyse", { replace: true });
}

function Editor(): JSX.Element {
  const [brush, setBrush] = useState<Color | undefined>("black");
  const board = draft.value;
  const side = words[toMove(board)];
  const paint = (square: Square, dragged: boolean): void => {
    const takeOff = !dragged && discAt(draft.value, square) === brush;
    draft.value = withDisc(draft.value, square, takeOff ? undefined : brush);
  };
  useKeys((key) => {
    if (key === "Escape") cancelEditing();
    return key === "Escape";
  });
  useShown(placeIn(newGame(board), []));
  const empty = isEmpty(board);
  const summary = empty ? words.noDiscs : words.toMove(side);
  const eraser = (
    <>
      <Eraser size={16} aria-hidden /> {text.erase}
    </>
  );
  return (
    <Layout
      above={<Scoreboard board={board} status={{ summary, over: empty }} />}
      board={<BoardView board={board} onEdit={paint} />}
      toolbar={
        <>
          <Button kind="quiet" onClick={cancelEditing}>
            {common.cancel}
          </Button>
          <Button kind="primary" icon={Check} disabled={empty} onClick={finish}>
            {text.done}
          </Button>
        </>
      }
    >
      <section class="card padded stack">
        <h2>{text.title}</h2>
        <Choice<Color | undefined>
          label={text.brush}
          value={brush}
          options={[...colorOptions(), [undefined, eraser]]}
          onChange={setBrush}
        />
        <p class="note">{text.help}</p>
        <Choice
          label={text.toMove}
          value={toMove(board)}
          options={colorOptions()}
          onChange={(color) => (draft.value = withToMove(board, color))}
        />
        <div class="row">
          <Button icon={Grid2x2} onClick={() => (draft.value = START)}>
            {text.start}
          </Button>
          <Button icon={Trash2} onClick={() => (draft.value = withToMove(EMPTY, toMove(board)))}>
            {text.clear}
          </Button>
        </div>
        {!empty && (isOver(board) || mustPass(board)) && (
          <p class="callout">{isOver(board) ? text.over : text.mustPass(side)}</p>
        )}
      </section>
    </Layout>
  );
}

export const editorView: View = {
  id: "edit",
  title: () => text.title,
  Component: Editor,
};
