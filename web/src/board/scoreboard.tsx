import "./scoreboard.css";
import type { ComponentChildren, JSX } from "preact";
import { type Board, type Color, countDiscs, toMove } from "../game/board";
import type { GameInfo } from "../game/record";
import { words } from "../game/text";
import { classes } from "../ui/controls";
import type { Status } from "./status";

export function playerName(info: GameInfo, color: Color): string {
  return info[color]?.name || words[color];
}

export const playersText = (info: GameInfo): string =>
  `${playerName(info, "black")} – ${playerName(info, "white")}`;

interface ScoreboardProps {
  board: Board;
  status: Status;
  info?: GameInfo;
  clock?: (color: Color) => ComponentChildren;
}

export function Scoreboard({ board, status, info = {}, clock }: ScoreboardProps): JSX.Element {
  const player = (color: Color): JSX.Element => {
    const discs = countDiscs(board, color);
    return (
      <div class={classes("player", color, !status.over && toMove(board) === color && "active")}>
        <span class="player-discs" role="img" aria-label={`${words[color]}: ${words.discs(discs)}`}>
          {discs}
        </span>
        <div>
          <bdi class="player-name">{playerName(info, color)}</bdi>
          {clock?.(color)}
        </div>
      </div>
    );
  };
  return (
    <div class="scoreboard">
      {player("black")}
      <p role="status" class={classes("status", status.notice && "notable")}>
        <span class="for-readers">{status.played} </span>
        {status.summary}
      </p>
      {player("white")}
    </div>
  );
}

/** Maps a lead of −64 to 64 discs onto −1 to 1, giving most of the room to close games. */
export function leadScale(lead: number): number {
  return Math.asinh(lead / 6) / Math.asinh(64 / 6);
}

export function Gauge({ lead }: { lead: number | undefined }): JSX.Element {
  return (
    <div class={classes("gauge", lead === undefined && "idle")} aria-hidden>
      <div style={{ height: `${50 + 50 * leadScale(lead ?? 0)}%` }} />
    </div>
  );
}
