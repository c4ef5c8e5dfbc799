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
const OFFERED_PLAYERS = 3;

/** Empty for the user. */
const player = storedText("report-player");
const years = storedYears("report-years");

interface PlayersProps {
  /** Those with most games first. */
  players: { name: string; games: number }[];
}

function PlayerChoice({ players }: PlayersProps): JSX.Element {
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

/** A coach reviews other people's games, and wants one of them. */
function NoOwnGames({ players }: PlayersProps): JSX.Element {
  return (
    <>
      <p class="note">{players.length > 0 ? text.whoseReport : text.noOwnGames}</p>
      {players.slice(0, OFFERED_PLAYERS).map(({ name, games }) => (
        <Button onClick={() => (player.value = name)}>
          <bdi>{name}</bdi> · {archiveText.games(games)}
        </Button>
      ))}
      <ChooseSidesButton />
    </>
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
  const players = useStored(reportedPlayers, [renewal])?.players ?? [];
  const ownNames = useStored(listOwnNames)?.names;
  const empty = report?.all.games === 0;
  return (
    <>
      <section class="card padded stack">
        <Activity busy={!report} />
        <div class="filters">
          <PlayerChoice players={players} />
          <YearFields typed={years} />
        </div>
        {notYears(years.value).map((typed) => (
          <p class="callout">{archiveText.notAYear(typed)}</p>
        ))}
        {empty && filter.player && <p class="note">{text.noGames}</p>}
        {empty && !filter.player && <NoOwnGames players={players} />}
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
