import "./study.css";
import type { ComponentChildren, JSX } from "preact";
import { BoardView, type Layer } from "../board/board-view";
import { lineLayer } from "../board/layers";
import { Gauge, Scoreboard } from "../board/scoreboard";
import { statusOf } from "../board/status";
import type { Line } from "../engine/search";
import { finalLead, forBlack, isOver, toMove } from "../game/board";
import { nodeAt, nodesAlong } from "../game/tree";
import { Layout } from "../ui/layout";
import { preview } from "./line-preview";
import { OverlayToggles, useOverlays } from "./overlays";
import { currentNode, playMoves, study } from "./state";
import { StudyToolbar } from "./toolbar";

interface StudyLayoutProps {
  /** The analysis of the position on the board. */
  lines: Line[];
  /** For the gauge, while there are no lines. */
  lead?: number;
  layers?: (Layer | undefined)[];
  /** Leaves out the overlays. */
  plain?: boolean;
  children: ComponentChildren;
}

/** The studied game on the board, with its overlays and controls, around a view's own panel. */
export function StudyLayout(props: StudyLayoutProps): JSX.Element {
  const { lines, lead, layers = [], plain, children } = props;
  const place = study.value;
  const { board } = currentNode();
  const status = statusOf(place);
  const overlays = useOverlays(place, lines);
  const shown = preview.value;
  const previewed = shown ? nodesAlong(nodeAt(place.game.root, shown.from), shown.moves) : [];
  const end = previewed.at(-1);
  const analysed = lines[0] ? forBlack(lines[0].score, toMove(board)) : lead;
  return (
    <Layout
      above={<Scoreboard board={board} status={status} info={place.game.info} />}
      board={
        <BoardView
          board={end?.board ?? board}
          lastMove={end ? undefined : status.lastMove}
          layers={end ? [lineLayer(previewed)] : plain ? [] : [...overlays, ...layers]}
          notice={status.over ? undefined : status.notice}
          onMove={end ? undefined : (square) => playMoves([square])}
        />
      }
      gauge={!plain && <Gauge lead={isOver(board) ? finalLead(board) : analysed} />}
      toolbar={<StudyToolbar />}
      below={!plain && <OverlayToggles />}
    >
      {children}
    </Layout>
  );
}
