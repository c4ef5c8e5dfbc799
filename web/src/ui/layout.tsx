import "./layout.css";
import type { ComponentChildren, JSX } from "preact";
import { useLayoutEffect } from "preact/hooks";

interface LayoutProps {
  /** A Scoreboard. */
  above: ComponentChildren;
  board: ComponentChildren;
  /** Beside the board, where there is room. */
  gauge?: ComponentChildren;
  below?: ComponentChildren;
  /** The buttons used most: under the panel on a wide screen, under the board on a phone. */
  toolbar?: ComponentChildren;
  /** On a phone, for a view whose board is only a picture. */
  panelFirst?: boolean;
  /** The panel's cards. */
  children: ComponentChildren;
}

/** The frame of every view that has a board, so that the board stays put between them. */
export function Layout(props: LayoutProps): JSX.Element {
  const { above, board, gauge, below, toolbar, panelFirst, children } = props;
  useLayoutEffect(() => void scrollTo(0, 0), []);
  return (
    <div class={panelFirst ? "layout panel-first" : "layout"}>
      <div class="layout-above">{above}</div>
      <div class="layout-board">{board}</div>
      <div class="layout-gauge">{gauge}</div>
      {toolbar && <div class="layout-toolbar">{toolbar}</div>}
      {below && <div class="layout-below">{below}</div>}
      <div class="layout-panel">{children}</div>
    </div>
  );
}
