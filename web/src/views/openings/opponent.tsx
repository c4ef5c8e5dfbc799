import { signal } from "@preact/signals";
import { Compass, Swords } from "lucide-preact";
import type { ComponentChildren, JSX } from "preact";
import { useState } from "preact/hooks";
import { FilterNotes, NameField, YearFields } from "../../archive/fields";
import { player, playerColor, revision, useGameCount } from "../../archive/state";
import { text as archiveText } from "../../archive/text";
import { storedYears, yearsOf } from "../../archive/years";
import { BoardView } from "../../board/board-view";
import { numberLayer, ringLayer } from "../../board/layers";
import { Scoreboard } from "../../board/scoreboard";
import { useShown } from "../../board/shown";
import { statusOf } from "../../board/status";
import {
  type Departure,
  type Meeting,
  type OpponentLine,
  type Preparation,
  prepareFor,
} from "../../engine/archive";
import { useTask } from "../../engine/use-task";
import { type Color, other, START } from "../../game/board";
import { newGame, type Place } from "../../game/record";
import { moveText, percentText, scoreText, words } from "../../game/text";
import { nodeAt, nodesAlong } from "../../game/tree";
import { language } from "../../state/language";
import { navigate } from "../../state/route";
import { change } from "../../state/stored";
import { placeIn, replaceStudy } from "../../study/state";
import { Activity, Button, Choice, colorOptions } from "../../ui/controls";
import { Layout } from "../../ui/layout";
import { startMatch } from "../play/setup";
import { EmptyArchive, ModeChoice, options, Results } from "./parts";
import { text } from "./text";

/** The line on the board. */
const chosen = signal<OpponentLine | Departure | undefined>(undefined);

const years = storedYears("opponent-years");

function chosenPlace(): Place {
  const { color } = options.value;
  const info = player.value ? { [color]: { name: player.value } } : {};
  return placeIn(newGame(START, chosen.value?.moves, info));
}

function usePreparation(name: string, color: Color): Preparation | undefined {
  const [preparation, setPreparation] = useState<Preparation>();
  const { since, until } = yearsOf(years.value);
  useTask(
    async (cancel) => {
      setPreparation(undefined);
      chosen.value = undefined;
      if (!name) return;
      const onProgress = setPreparation;
      setPreparation(
        await prepareFor({ player: name, color, since, until }, { cancel, onProgress }),
      );
    },
    [name, color, since, until, revision.value],
  );
  return preparation;
}

interface LineButtonProps {
  line: OpponentLine;
  figure: ComponentChildren;
  details: string[];
}

function LineButton({ line, figure, details }: LineButtonProps): JSX.Element {
  const shown = JSON.stringify(chosen.value) === JSON.stringify(line);
  const choose = (): void => {
    chosen.value = shown ? undefined : line;
    // On a phone the board is above the lists.
    scrollTo(0, 0);
  };
  const name = line.name?.[language.value];
  const last = line.last_played && text.lastPlayed(line.last_played);
  return (
    <button type="button" class="opponent-line" aria-pressed={shown} onClick={choose}>
      <span class="moves">
        {line.moves.slice(0, -1).map((move) => `${moveText(move)} `)}
        <b>{moveText(line.moves.at(-1) ?? "")}</b>
      </span>
      <span class="figure">{figure}</span>
      <small>{[name, ...details, last].filter(Boolean).join(" · ")}</small>
    </button>
  );
}

function Departures({ departures }: { departures?: Departure[] }): JSX.Element {
  return (
    <section class="card openings-card departures">
      <Activity busy={!departures} />
      <h3>{text.departures}</h3>
      {!departures?.length && <p class="note">{departures ? text.noDepartures : text.searching}</p>}
      <div>
        {departures?.map((each) => (
          <LineButton
            line={each}
            figure={
              <>
                <b class="cost">{scoreText(-each.cost, false)}</b>
                <small>{each.from_book ? text.fromBook : words.estimate}</small>
              </>
            }
            details={[
              text.times(each.games, each.chances),
              text.instead(moveText(each.book_move)),
              ...(each.reply === "-" ? [] : [text.answer(moveText(each.reply))]),
            ]}
          />
        ))}
      </div>
    </section>
  );
}

function Meetings({ meetings }: { meetings: Meeting[] }): JSX.Element {
  return (
    <section class="card openings-card meetings">
      <h3>{text.meetings}</h3>
      {meetings.length === 0 && <p class="note">{text.noMeetings}</p>}
      <div>
        {meetings.map((each) => (
          <LineButton
            line={each}
            figure={
              <>
                <b>{percentText(each.share)}</b>
                <small class={each.kind}>{text[each.kind]}</small>
              </>
            }
            details={[each.line_name, archiveText.games(each.games)]}
          />
        ))}
      </div>
    </section>
  );
}

function Lines({ preparation }: { preparation: Preparation }): JSX.Element {
  const { lines, games, wins, draws, losses, first_played, last_played } = preparation;
  const span = [...new Set([first_played, last_played].map((date) => date.slice(0, 4)))].join("–");
  return (
    <section class="card openings-card lines">
      <div>
        <h3>{text.lines}</h3>
        <p class="note">
          {[archiveText.games(games), span, text.record(wins, draws, losses)]
            .filter(Boolean)
            .join(" · ")}
        </p>
        <p class="note">{text.weighted}</p>
      </div>
      <div>
        {lines.map((line) => (
          <LineButton
            line={line}
            figure={<Results tally={line} />}
            details={[text.playsIt(percentText(line.share)), archiveText.games(line.games)]}
          />
        ))}
      </div>
    </section>
  );
}

function Actions({ ready }: { ready: boolean }): JSX.Element {
  const { color } = options.value;
  const place = chosenPlace();
  const spar = (): void => {
    startMatch({
      human: other(color),
      start: START,
      opening: place.path,
      opponent: player.value,
      years: yearsOf(years.value),
    });
    navigate("play");
  };
  const explore = (): void => {
    replaceStudy(place);
    playerColor.value = color;
    change(options, { mode: "explorer" });
  };
  return (
    <>
      <Button kind="quiet" icon={Swords} disabled={!ready} onClick={spar}>
        {chosen.value ? text.sparHere : text.spar}
      </Button>
      <Button kind="quiet" icon={Compass} disabled={!ready} onClick={explore}>
        {text.explore}
      </Button>
    </>
  );
}

function WhoCard({ preparation }: { preparation?: Preparation }): JSX.Element {
  const archived = useGameCount();
  return (
    <section class="card openings-card">
      <Activity busy={!!player.value && !preparation} />
      {archived === 0 && <EmptyArchive message={text.emptyForOpponent} />}
      <div class="filters">
        <NameField
          kind="player"
          label={text.whom}
          placeholder={text.typeName}
          value={player.value}
          onChange={(name) => (player.value = name)}
        />
        <Choice
          label={text.theirColor}
          value={options.value.color}
          options={colorOptions()}
          onChange={(color) => change(options, { color })}
        />
        <YearFields typed={years} />
      </div>
      <FilterNotes filter={{ player: player.value, ...yearsOf(years.value) }} typed={years.value} />
      {preparation?.games === 0 && <p class="note">{text.noGames}</p>}
    </section>
  );
}

export function Opponent(): JSX.Element {
  const preparation = usePreparation(player.value, options.value.color);
  const found = preparation?.games ? preparation : undefined;
  const place = chosenPlace();
  const { board } = nodeAt(place.game.root, place.path);
  const status = statusOf(place);
  useShown(place);
  const line = chosen.value;
  const layers = [
    numberLayer(nodesAlong(place.game.root, place.path)),
    line && "reply" in line && ringLayer(line.reply, "good", text.reply),
  ];
  return (
    <Layout
      above={<Scoreboard board={board} status={status} info={place.game.info} />}
      board={<BoardView board={board} layers={layers} />}
      toolbar={<Actions ready={!!found} />}
    >
      <ModeChoice />
      <WhoCard preparation={preparation} />
      {found && <Lines preparation={found} />}
      {found && <Meetings meetings={found.meetings} />}
      {found && <Departures departures={found.departures} />}
    </Layout>
  );
}
