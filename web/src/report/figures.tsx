// The parts of a player's report. Every figure is a button that lists its games.

import type { ComponentChildren, JSX } from "preact";
import { useState } from "preact/hooks";
import { text as archiveText } from "../archive/text";
import { Diagram } from "../diagram/diagram";
import { BETTER_SIGN, drawingAfter } from "../diagram/drawing";
import type { Figure, Report } from "../engine/reports";
import { type Color, COLORS } from "../game/board";
import { discsText, words } from "../game/text";
import { text as openText } from "../open/text";
import { language } from "../state/language";
import { Button, Stone } from "../ui/controls";
import { text as reviewText } from "../views/review/text";
import { showGames, showVisits } from "./games-dialog";
import { text } from "./text";

const PHASES = ["opening", "midgame", "endgame"] as const;
const PARTS = [...PHASES, "total"] as const;
const FIRST_OPENINGS = 6;

function Part({ title, children }: { title: string; children: ComponentChildren }): JSX.Element {
  return (
    <section class="card padded stack report-part" aria-label={title}>
      <h2>{title}</h2>
      {children}
    </section>
  );
}

interface LossRow {
  name: string;
  side?: Color;
  figure: Figure;
}

function LossTable({ report, rows }: { report: Report; rows: LossRow[] }): JSX.Element {
  return (
    <table class="losses">
      <thead>
        <tr>
          <td />
          {PARTS.map((part) => (
            <th scope="col">{reviewText[part]}</th>
          ))}
        </tr>
      </thead>
      <tbody>
        {rows.map(({ name, side, figure: { games, wins, draws, losses, loss, numbers } }) => (
          <tr>
            <th scope="row">
              <button type="button" onClick={() => showGames(report, name, numbers, "total")}>
                {side && <Stone color={side} />} {name}{" "}
                <small>
                  {archiveText.games(games)} · {text.record(wins, draws, losses)}
                </small>
              </button>
            </th>
            {PARTS.map((part) => (
              <td>
                <button
                  type="button"
                  onClick={() => showGames(report, `${name} · ${text[part]}`, numbers, part)}
                >
                  {discsText(loss[part], false)}
                </button>
              </td>
            ))}
          </tr>
        ))}
      </tbody>
    </table>
  );
}

function ByColor({ report }: { report: Report }): JSX.Element {
  const sides = COLORS.filter((side) => report[side].games > 0);
  const rows = [
    { name: text.all, figure: report.all },
    ...sides.map((side) => ({ name: text.as(words[side]), side, figure: report[side] })),
  ];
  return (
    <Part title={text.byPhase}>
      <LossTable report={report} rows={rows} />
    </Part>
  );
}

function ByOpening({ report }: { report: Report }): JSX.Element {
  const [count, setCount] = useState(FIRST_OPENINGS);
  const { openings } = report;
  const rows = openings.slice(0, count).map((figure) => {
    const name = figure.dealt ? text.dealt : (figure.name?.[language.value] ?? text.unnamed);
    return { name: text.openingAs(name, words[figure.side]), side: figure.side, figure };
  });
  return (
    <Part title={text.byOpening}>
      <LossTable report={report} rows={rows} />
      {openings.length > count && (
        <Button kind="quiet" onClick={() => setCount(Infinity)}>
          {openText.more(openings.length - count)}
        </Button>
      )}
    </Part>
  );
}

function Trend({ report }: { report: Report }): JSX.Element {
  const most = Math.max(1, ...report.trend.map(({ loss }) => loss.total));
  return (
    <Part title={text.trend}>
      <p class="note trend-key">
        {report.trend.length === 0
          ? text.noTrend
          : PHASES.map((phase) => (
              <span>
                <i class={phase} /> {text[phase]}
              </span>
            ))}
      </p>
      <div class="trend">
        {report.trend.map(({ from, to, games, loss, numbers }) => {
          const dates = [...new Set([from, to])].filter(Boolean).join(" – ");
          const name = [dates, archiveText.games(games)].filter(Boolean).join(" · ");
          return (
            <button type="button" onClick={() => showGames(report, name, numbers, "total")}>
              <small>{name}</small>
              <span class="trend-bar" aria-hidden>
                {PHASES.map((phase) => (
                  <i class={phase} style={{ width: `${(100 * loss[phase]) / most}%` }} />
                ))}
              </span>{" "}
              <b>{discsText(loss.total, false)}</b>
            </button>
          );
        })}
      </div>
    </Part>
  );
}

function ThrownWins({ report }: { report: Report }): JSX.Element {
  const { held, thrown } = report.wins;
  return (
    <Part title={text.thrown}>
      <p class="note">{text.held(held)}</p>
      <div class="thrown">
        {PARTS.map((part) => {
          const visits = thrown.filter(({ phase }) => part === "total" || phase === part);
          return (
            <Button
              disabled={visits.length === 0}
              onClick={() => showVisits(report, `${text.thrown} · ${text[part]}`, visits)}
            >
              <b>{visits.length}</b> <small>{reviewText[part]}</small>
            </Button>
          );
        })}
      </div>
    </Part>
  );
}

function Positions({ report }: { report: Report }): JSX.Element {
  return (
    <Part title={text.positions}>
      {report.positions.length === 0 && <p class="note">{text.noPositions}</p>}
      <div class="recurring">
        {report.positions.map(({ board, best_move, loss, visits }, i) => {
          const name = text.position(i + 1);
          const worse = visits.filter((visit) => visit.loss > 0).map(({ move }) => move);
          const signs = Object.fromEntries(worse.map((move) => [move, "×"]));
          return (
            <button type="button" onClick={() => showVisits(report, name, visits)}>
              <Diagram
                {...drawingAfter(board)}
                palette="colour"
                name={name}
                signs={{ ...signs, [best_move]: BETTER_SIGN }}
              />
              {text.recurs(archiveText.games(visits.length), discsText(loss, false), best_move)}
            </button>
          );
        })}
      </div>
    </Part>
  );
}

export function Figures({ report }: { report: Report }): JSX.Element {
  return (
    <>
      {[ByColor, ThrownWins, Trend, ByOpening, Positions].map((Each) => (
        <Each report={report} />
      ))}
    </>
  );
}
