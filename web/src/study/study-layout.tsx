import "./study.css";
import type { ComponentChildren, JSX } from "preact";
import { BoardView, type Layer } from "../board/board-view";
import { lineLayer } from "../board/layers";
import { Gauge, Scoreboard } from "../board/scoreboard";
import { useShown } from "../board/shown";
import { statusOf } from "../board/status";
import type { Line } from "../engine/search";
import { finalLead, forBlack, isOver, toMove } from "../game/board";
import { nodeAt, nodesAlong } from "../game/tree";
import { Layout } from "../ui/layout";
import { boardPlace, shownLine } from "./line-state";
import { OverlayToggles, useOverlays } from "./overlays";
import { currentNode, goTo, study } from "./state";
import { StudyToolbar } from "./toolbar";

interface StudyLayoutProps {
  /** The analysis of the position on the board. */
  lines: Line[];
  /** For the gauge, while there are no lines. */
  lead?: number;
  layers?: (Layer | undefined)[];
  /** In their place, while the board shows a line. */
  lineLayer?: Layer;
  /** Leaves out the overlays. */
  plain?: boolean;
  children: ComponentChildren;
}

/** The studied game on the board, with its overlays and controls, around a view's own panel. */
export function StudyLayout(props: StudyLayoutProps): JSX.Element {
  const { lines, lead, layers = [], plain, children } = props;
  const overlays = useOverlays(study.value, lines);
  const place = boardPlace.value;
  const { game, path } = place;
  const { board } = nodeAt(game.root, path);
  const status = statusOf(place);
  const line = shownLine.value;
  const steps = line && nodesAlong(game.root, path).slice(line.from.length);
  const analysed = lines[0] ? forBlack(lines[0].score, toMove(currentNode().board)) : lead;
  const gauge = isOver(board) ? finalLead(board) : line ? undefined : analysed;
  useShown(place);
  return (
    <Layout
      above={<Scoreboard board={board} status={status} info={game.info} />}
      board={
        <BoardView
          board={board}
          lastMove={line ? undefined : status.lastMove}
          layers={
            steps ? [props.lineLayer, lineLayer(steps)] : plain ? [] : [...overlays, ...layers]
          }
          notice={status.over ? undefined : status.notice}
          tentative={!!line}
          onMove={(square) => goTo([...path, square])}
        />
      }
      gauge={!plain && <Gauge lead={gauge} />}
      toolbar={<StudyToolbar />}
      below={!plain && <OverlayToggles />}
    >
      {children}
    </Layout>
  );
}
