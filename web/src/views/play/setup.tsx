import { Play } from "lucide-preact";
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { BoardView } from "../../board/board-view";
import { Scoreboard } from "../../board/scoreboard";
import { useShown } from "../../board/shown";
import { statusOf } from "../../board/status";
import { defineMessage } from "../../engine/client";
import { useTask } from "../../engine/use-task";
import { isOver, type Move, START } from "../../game/board";
import { gameUpTo, newGame, type Place } from "../../game/record";
import { nodeAt } from "../../game/tree";
import { change } from "../../state/stored";
import { showToast } from "../../state/toasts";
import { currentNode, study } from "../../study/state";
import { Activity, Button, Choice, colorOptions } from "../../ui/controls";
import { Layout } from "../../ui/layout";
import { LEVELS, type Match, turnOf, withForcedPass } from "./match";
import { useLevels } from "./results";
import { match, MINUTES, replaceMatch, settingUp, setup } from "./state";
import { levelText, text } from "./text";

const randomStart = defineMessage<object, { moves: Move[] }>("random_start");

/** A game cannot start where one is over, so that choice gives way to the standard start. */
function chosenStart(): typeof setup.value.start {
  const { start } = setup.value;
  return start === "position" && isOver(currentNode().board) ? "standard" : start;
}

function startingPlace(): Place {
  if (chosenStart() !== "position") return { game: newGame(), path: [] };
  return { game: gameUpTo(study.value), path: study.value.path };
}

function today(): string {
  const now = new Date();
  return new Date(now.getTime() - now.getTimezoneOffset() * 60_000).toISOString().slice(0, 10);
}

/** With the level and the clock of the form. */
export function startMatch(
  terms: Pick<Match, "human" | "start" | "opening" | "opponent" | "years" | "fair">,
): void {
  const { level, minutes } = setup.value;
  const next = withForcedPass({ ...terms, level, minutes, date: today(), turns: [], seconds: 0 });
  const before = replaceMatch(next);
  settingUp.value = false;
  if (before && turnOf(before) && before.turns.length > 1) {
    showToast({ message: text.replaced, undo: () => (match.value = before) });
  }
}

async function begin(cancel: AbortSignal): Promise<void> {
  const { color } = setup.value;
  const start = chosenStart();
  const { game, path } = startingPlace();
  const opening = start === "balanced" ? (await randomStart({}, { cancel })).moves : path;
  const drawn = Math.random() < 0.5 ? "black" : "white";
  startMatch({
    human: color === "random" ? drawn : color,
    start: start === "balanced" ? START : game.root.board,
    opening,
    fair: start !== "position",
  });
}

function LevelSlider(): JSX.Element {
  const { level } = setup.value;
  const known = useLevels();
  const rating = known?.levels.find((each) => each.level === level)?.rating;
  const suggested = LEVELS.find((each) => each === known?.suggested);
  const name = levelText(level);
  return (
    <div class="field level">
      <label for="level">{text.level}</label>
      <strong aria-hidden>{name}</strong>
      <input
        id="level"
        type="range"
        min={1}
        max={LEVELS.length}
        value={level}
        aria-valuetext={name}
        onInput={(event) => change(setup, { level: LEVELS[event.currentTarget.valueAsNumber - 1] })}
      />
      <p class="note">
        {text.levelNotes[level - 1]} {rating !== undefined && text.rating(rating)}
      </p>
      <div class="suggestion note">
        {known && (suggested ? text.suggested(suggested) : text.noSuggestion)}
        {suggested && suggested !== level && (
          <Button kind="quiet" onClick={() => change(setup, { level: suggested })}>
            {text.takeSuggestion}
          </Button>
        )}
      </div>
    </div>
  );
}

export function Setup(): JSX.Element {
  const { color, minutes } = setup.value;
  const start = chosenStart();
  const [starting, setStarting] = useState(false);
  useTask(
    async (cancel) => {
      if (starting) await begin(cancel).finally(() => setStarting(false));
    },
    [starting],
  );
  const place = startingPlace();
  const { board } = nodeAt(place.game.root, place.path);
  const status = statusOf(place);
  useShown(place);
  return (
    <Layout
      above={<Scoreboard board={board} status={status} />}
      board={<BoardView board={board} lastMove={status.lastMove} />}
      panelFirst
    >
      <section class="card padded stack">
        <Activity busy={starting} />
        <h2>{text.setUp}</h2>
        <Choice<typeof color>
          label={text.color}
          value={color}
          options={[...colorOptions(), ["random", text.random]]}
          onChange={(value) => change(setup, { color: value })}
        />
        <LevelSlider />
        <Choice
          label={text.clock}
          value={minutes}
          options={MINUTES.map((value) => [value, value || text.noClock])}
          onChange={(value) => change(setup, { minutes: value })}
        />
        <div>
          <Choice
            label={text.start}
            value={start}
            options={(["standard", "balanced", "position"] as const).map((key) => [key, text[key]])}
            onChange={(value) => change(setup, { start: value })}
          />
          <p class="note">{start === setup.value.start ? text[`${start}Note`] : text.overNote}</p>
        </div>
        <Button kind="primary" icon={Play} onClick={() => setStarting(true)}>
          {text.begin}
        </Button>
        {match.value && (
          <Button kind="quiet" onClick={() => (settingUp.value = false)}>
            {text.resume}
          </Button>
        )}
      </section>
    </Layout>
  );
}
