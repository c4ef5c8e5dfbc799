// The games behind a figure of the report.

import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { openSaved } from "../archive/saving";
import type { Losses, Report, ReportedGame, Visit } from "../engine/reports";
import { discsText, words } from "../game/text";
import { mainLineTo } from "../game/tree";
import { text as openText } from "../open/text";
import { showError } from "../state/toasts";
import { goTo, study } from "../study/state";
import { Button, Stone } from "../ui/controls";
import { Dialog, showDialog } from "../ui/dialog";
import { text } from "./text";

const PAGE_SIZE = 100;

interface Row {
  game: ReportedGame;
  loss: number;
  /** The move at which the game opens. */
  visit?: Visit;
}

async function open({ game, visit }: Row): Promise<void> {
  await openSaved(game.number);
  if (visit) goTo(mainLineTo(study.value.game.root, visit.ply));
}

function GameRow(row: Row): JSX.Element {
  const { game, loss, visit } = row;
  const details = [game.result && text[game.result], game.date, visit && text.atMove(visit.ply)];
  return (
    <li>
      <button type="button" onClick={() => void open(row).catch(showError)}>
        <strong>
          <Stone color={game.side} /> <span class="for-readers">{words[game.side]} </span>
          {game.opponent ? text.against(game.opponent) : text.savedGame(game.number)}
        </strong>
        <b>{text.lost(discsText(loss, false))}</b>
        <small>{details.filter(Boolean).join(" · ")}</small>
      </button>
    </li>
  );
}

function GamesDialog({ title, rows }: { title: string; rows: Row[] }): JSX.Element {
  const [count, setCount] = useState(PAGE_SIZE);
  const costliest = rows.toSorted((a, b) => b.loss - a.loss).slice(0, count);
  return (
    <Dialog title={title}>
      <ul class="archive-list">
        {costliest.map((row) => (
          <GameRow {...row} />
        ))}
      </ul>
      {rows.length > count && (
        <Button kind="quiet" onClick={() => setCount(count + PAGE_SIZE)}>
          {openText.more(rows.length - count)}
        </Button>
      )}
    </Dialog>
  );
}

export function showGames(
  report: Report,
  title: string,
  numbers: number[],
  part: keyof Losses,
): void {
  const games = report.games.filter(({ number }) => numbers.includes(number));
  const rows = games.map((game) => ({ game, loss: game.loss[part] }));
  showDialog(<GamesDialog title={title} rows={rows} />);
}

export function showVisits(report: Report, title: string, visits: Visit[]): void {
  const rows = visits.flatMap((visit) => {
    const game = report.games.find(({ number }) => number === visit.number);
    return game ? { game, loss: visit.loss, visit } : [];
  });
  showDialog(<GamesDialog title={title} rows={rows} />);
}
