import "./report.css";
import type { JSX } from "preact";
import { YearFields } from "../archive/fields";
import { store, useStored } from "../archive/state";
import { text as archiveText } from "../archive/text";
import { notYears, storedYears, yearsOf } from "../archive/years";
import { changeOwnNames, listOwnNames } from "../engine/archive";
import { playerReport, reportedPlayers } from "../engine/reports";
import { storedText } from "../state/stored";
import { Activity, Button } from "../ui/controls";
import { ChooseSidesButton } from "../views/practice/games-dialog";
import { Figures } from "./figures";
import { text } from "./text";

/** A report reads every review, so a long "Review all" renews it only now and then. */
const GAMES_BETWEEN_RENEWALS = 10;

/** Empty for the user. */
const player = storedText("report-player");
const years = storedYears("report-years");

function PlayerChoice({ renewal }: { renewal: number }): JSX.Element {
  const players = useStored(reportedPlayers, [renewal])?.players ?? [];
  const chosen = player.value;
  return (
    <label class="field">
      <span>{archiveText.player}</span>
      <select value={chosen} onChange={(event) => (player.value = event.currentTarget.value)}>
        <option value="">{text.me}</option>
        {chosen && !players.some(({ name }) => name === chosen) && <option>{chosen}</option>}
        {players.map(({ name, games }) => (
          <option value={name}>
            {name} · {archiveText.games(games)}
          </option>
        ))}
      </select>
    </label>
  );
}

/** `left` counts the games that wait for a review. */
export function PlayerReport({ left }: { left: number }): JSX.Element {
  const renewal = left < GAMES_BETWEEN_RENEWALS ? left : left - (left % GAMES_BETWEEN_RENEWALS);
  const filter = { player: player.value, ...yearsOf(years.value) };
  const asked = JSON.stringify(filter);
  const answer = useStored(
    async (_, options) => ({ asked, report: await playerReport(filter, options) }),
    [asked, renewal],
  );
  const report = answer?.asked === asked ? answer.report : undefined;
  const ownNames = useStored(listOwnNames)?.names;
  const empty = report?.all.games === 0;
  return (
    <>
      <section class="card padded stack">
        <Activity busy={!report} />
        <div class="filters">
          <PlayerChoice renewal={renewal} />
          <YearFields typed={years} />
        </div>
        {notYears(years.value).map((typed) => (
          <p class="callout">{archiveText.notAYear(typed)}</p>
        ))}
        {empty && <p class="note">{filter.player ? text.noGames : text.noOwnGames}</p>}
        {empty && !filter.player && <ChooseSidesButton />}
        {filter.player && ownNames?.includes(filter.player) === false && (
          <div class="is-me">
            <p class="note">{text.isMeNote}</p>
            <Button onClick={() => store(changeOwnNames({ add: filter.player }))}>
              {text.isMe}
            </Button>
          </div>
        )}
      </section>
      {report && !empty && <Figures report={report} />}
    </>
  );
}
