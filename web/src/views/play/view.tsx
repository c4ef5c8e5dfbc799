import "./play.css";
import { ChartLine, Flag, Lightbulb, Plus, Swords, Undo2, Zap } from "lucide-preact";
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { BoardView } from "../../board/board-view";
import { ringLayer } from "../../board/layers";
import { Scoreboard } from "../../board/scoreboard";
import { useShown } from "../../board/shown";
import { statusOf } from "../../board/status";
import { analyze } from "../../engine/search";
import { useAnswer } from "../../engine/use-task";
import type { Color, Square } from "../../game/board";
import { scoreText, words } from "../../game/text";
import { openGame } from "../../open/open";
import type { View } from "../../shell/view";
import { MoveList } from "../../study/move-list";
import { Activity, Button, classes } from "../../ui/controls";
import { Layout } from "../../ui/layout";
import { type Opponent, useClock, useOpponent } from "./hooks";
import {
  boardOf,
  followsTheirGames,
  hasJustPassed,
  type Match,
  placeOf,
  resigned,
  secondsLeft,
  turnOf,
  undone,
  winnerOf,
  withMove,
} from "./match";
import { Setup } from "./setup";
import { changeMatch, match, settingUp } from "./state";
import { levelText, text } from "./text";

const HINT_SECONDS = 0.5;
const SHORT_OF_TIME_SECONDS = 20;

function Clock({ current, side }: { current: Match; side: Color }): JSX.Element {
  const seconds = Math.ceil(secondsLeft(current, side));
  return (
    <span
      role="timer"
      class={classes("clock", seconds <= SHORT_OF_TIME_SECONDS && "short")}
      aria-label={text.timeLeft(words[side])}
    >
      {Math.floor(seconds / 60)}:{String(seconds % 60).padStart(2, "0")}
    </span>
  );
}

function headline(current: Match, { thinking, failed }: Opponent): string {
  if (failed) return text.failed;
  if (turnOf(current)) return thinking ? text.thinking : text.yourMove;
  const winner = winnerOf(current);
  if (!winner) return text.drawn;
  return winner === current.human ? text.youWin : text.youLose;
}

interface ToolbarProps {
  current: Match;
  opponent: Opponent;
  onHint: () => void;
}

function Toolbar({ current, opponent, onHint }: ToolbarProps): JSX.Element {
  const turn = turnOf(current);
  const before = undone(current);
  const actions = [
    [Lightbulb, text.hint, turn === current.human, onHint],
    [Undo2, text.undo, !!before, () => changeMatch(before ?? current)],
    [Zap, text.moveNow, opponent.thinking, opponent.moveNow],
    [Flag, text.resign, !!turn, () => changeMatch(resigned(current))],
  ] as const;
  return (
    <>
      {actions.map(([icon, label, enabled, run]) => (
        <Button kind="quiet" icon={icon} disabled={!enabled} onClick={run}>
          {label}
        </Button>
      ))}
    </>
  );
}

function Playing({ current }: { current: Match }): JSX.Element {
  const place = placeOf(current);
  const board = boardOf(current);
  const status = statusOf(place);
  const opponent = useOpponent(current);
  useClock(current);
  useShown(place);
  const theirs = followsTheirGames(current);

  const [hintFor, setHintFor] = useState<Match["turns"]>();
  const hinting = hintFor === current.turns && !status.over;
  const hint = useAnswer(
    (cancel) => (hinting ? analyze({ board, seconds: HINT_SECONDS }, { cancel }) : undefined),
    [board, hinting],
  )?.lines[0];
  const hintText = hint && text.hinted(hint.move, scoreText(hint.score, hint.proof === "exact"));
  const depthText = opponent.depth ? words.depth(opponent.depth) : undefined;

  const onHint = (): void => {
    setHintFor(current.turns);
    match.value = { ...current, helped: true };
  };
  const onMove = (square: Square): void => changeMatch(withMove(current, square));
  const clock = (side: Color): JSX.Element | false =>
    current.minutes > 0 && <Clock current={current} side={side} />;
  return (
    <Layout
      above={<Scoreboard board={board} status={status} info={place.game.info} clock={clock} />}
      board={
        <BoardView
          board={board}
          lastMove={status.lastMove}
          layers={[hint && ringLayer(hint.move, "good", text.hint)]}
          notice={status.notice}
          onMove={turnOf(current) === current.human ? onMove : undefined}
        />
      }
      toolbar={<Toolbar current={current} opponent={opponent} onHint={onHint} />}
    >
      <section class="card padded stack playing">
        <Activity busy={(opponent.thinking && !opponent.failed) || (hinting && !hint)} />
        <div>
          <h2>{headline(current, opponent)}</h2>
          <p class="note">
            {status.notice ??
              (hasJustPassed(current) ? text.youPassed : undefined) ??
              depthText ??
              `${text.level} ${levelText(current.level)}`}
          </p>
          {current.opponent && theirs !== undefined && (
            <p class="note">
              {(theirs ? text.inTheirGames : text.leftTheirGames)(current.opponent)}
            </p>
          )}
          <p class="hint-text" role="status">
            {hintText}
          </p>
        </div>
        <div class="row">
          <Button
            kind={status.over ? "primary" : undefined}
            icon={ChartLine}
            onClick={() => openGame(place.game)}
          >
            {text.review}
          </Button>
          <Button icon={Plus} onClick={() => (settingUp.value = true)}>
            {text.newGame}
          </Button>
        </div>
      </section>
      <MoveList place={place} />
    </Layout>
  );
}

export const playView: View = {
  id: "play",
  title: () => text.title,
  icon: Swords,
  Component() {
    return match.value && !settingUp.value ? <Playing current={match.value} /> : <Setup />;
  },
};
