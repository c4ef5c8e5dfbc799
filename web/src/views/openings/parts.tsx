import type { JSX } from "preact";
import type { Tally } from "../../engine/archive";
import { percentText, scoreText } from "../../game/text";
import { change, storedOptions } from "../../state/stored";
import { Button, Choice } from "../../ui/controls";
import { showImport } from "../archive/view";
import { text } from "./text";

const MODES = ["explorer", "opponent"] as const;

export const options = storedOptions("openings", {
  mode: MODES,
  color: ["black", "white"],
  withoutDealt: [false, true],
});

export function ModeChoice(): JSX.Element {
  return (
    <div class="tabs">
      <Choice
        label={text.show}
        value={options.value.mode}
        options={MODES.map((mode) => [mode, text[mode]])}
        onChange={(mode) => change(options, { mode })}
      />
    </div>
  );
}

export function EmptyArchive({ message }: { message: string }): JSX.Element {
  return (
    <>
      <p class="note">{message}</p>
      <Button onClick={() => showImport()}>{text.goImport}</Button>
    </>
  );
}

/** Wins, draws and losses as a bar, and the share of the points. */
export function Results({ tally }: { tally: Tally }): JSX.Element | null {
  const { wins, draws, losses, points, lead } = tally;
  if (points === null) return null;
  const mean = lead === null ? [] : [text.meanLead(scoreText(lead, false))];
  const label = [text.record(wins, draws, losses), ...mean].join("; ");
  return (
    <span class="results" title={label}>
      <span class="results-bar" role="img" aria-label={label}>
        <span class="won" style={{ flexGrow: wins }} />
        <span class="drawn" style={{ flexGrow: draws }} />
        <span class="lost" style={{ flexGrow: losses }} />
      </span>
      <span>{percentText(points)}</span>
    </span>
  );
}
