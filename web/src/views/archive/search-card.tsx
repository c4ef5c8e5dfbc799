import { signal } from "@preact/signals";
import { Download } from "lucide-preact";
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { NameField, PlayerFields } from "../../archive/fields";
import { FoundGames, useFoundGames } from "../../archive/found-games";
import { playerFilter } from "../../archive/state";
import { text as archiveText } from "../../archive/text";
import { exportGames, type GameFilter, type GameQuery } from "../../engine/archive";
import { type Message, worded } from "../../engine/messages";
import { useTask } from "../../engine/use-task";
import { download } from "../../share/export";
import { chosenFormat, FormatChoice } from "../../share/share-dialog";
import { change } from "../../state/stored";
import { currentNode } from "../../study/state";
import { Activity, Button, Toggle } from "../../ui/controls";
import { Dialog, showDialog } from "../../ui/dialog";
import { text } from "./text";

const MAX_EXPORTED_GAMES = 20_000;

const filter = signal<GameFilter>({});
const byPosition = signal(false);

function YearField({ name }: { name: "since" | "until" }): JSX.Element {
  const onInput = ({ currentTarget: { value } }: JSX.TargetedEvent<HTMLInputElement>): void =>
    change(filter, { [name]: /^\d{4}$/.test(value) ? Number(value) : undefined });
  const [initial] = useState(filter.value[name]?.toString());
  return (
    <label class="field">
      <span>{text[name]}</span>
      <input
        type="text"
        inputMode="numeric"
        maxLength={4}
        defaultValue={initial}
        onInput={onInput}
      />
    </label>
  );
}

function ExportDialog({ query, total }: { query: GameQuery; total: number }): JSX.Element {
  const [busy, setBusy] = useState(false);
  const [done, setDone] = useState<{ games: number; warnings: Message[] }>();
  useTask(
    async (cancel) => {
      if (!busy) return;
      const asked = exportGames({ ...query, format: chosenFormat() }, { cancel });
      const { file, extension, ...report } = await asked.finally(() => setBusy(false));
      download(`kaeshi-games${extension}`, new Blob([file]));
      setDone(report);
    },
    [busy],
  );
  const tooMany = total > MAX_EXPORTED_GAMES;
  return (
    <Dialog title={text.exportTitle(archiveText.games(total))} wide>
      <Activity busy={busy} />
      <FormatChoice label={text.format} />
      {tooMany && <p class="callout">{text.tooMany(MAX_EXPORTED_GAMES)}</p>}
      <Button
        kind="primary"
        icon={Download}
        disabled={busy || tooMany}
        onClick={() => setBusy(true)}
      >
        {text.download}
      </Button>
      <div role="status">
        {done && text.exported(archiveText.games(done.games))}
        {done?.warnings.map((warning) => (
          <p class="note">{worded(warning)}</p>
        ))}
      </div>
    </Dialog>
  );
}

export function SearchCard(): JSX.Element {
  const board = byPosition.value ? currentNode().board : undefined;
  const query = { ...filter.value, ...playerFilter(), board };
  const found = useFoundGames(query);
  const total = found?.total ?? 0;
  return (
    <section class="card padded stack search">
      <div class="filters">
        <PlayerFields />
        <NameField
          kind="tournament"
          label={text.tournament}
          placeholder={text.anyTournament}
          value={filter.value.tournament ?? ""}
          onChange={(tournament) => change(filter, { tournament })}
        />
        <div class="years">
          <YearField name="since" />
          <YearField name="until" />
        </div>
      </div>
      <div>
        <Toggle on={byPosition.value} onChange={(on) => (byPosition.value = on)}>
          {text.byPosition}
        </Toggle>
      </div>
      <div class="card-head">
        <h2 aria-live="polite">{found ? archiveText.games(total) : "…"}</h2>
        <Button
          kind="quiet"
          icon={Download}
          disabled={total === 0}
          onClick={() => showDialog(<ExportDialog query={query} total={total} />)}
        >
          {text.exportGames}
        </Button>
      </div>
      {found && <FoundGames found={found} board={board} />}
    </section>
  );
}
