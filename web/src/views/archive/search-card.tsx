import { Download } from "lucide-preact";
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { FilterNotes, NameField, PlayerFields, YearFields } from "../../archive/fields";
import { FoundGames, useFoundGames } from "../../archive/found-games";
import { playerFilter } from "../../archive/state";
import { text as archiveText } from "../../archive/text";
import { type TypedYears, yearsOf } from "../../archive/years";
import { exportGames, type GameQuery } from "../../engine/archive";
import { type Message, worded } from "../../engine/messages";
import { queueFound } from "../../engine/reports";
import { useTask } from "../../engine/use-task";
import { ReviewAllButton } from "../../report/review-all";
import { download } from "../../share/export";
import { chosenFormat, FormatChoice } from "../../share/game-download";
import { change, stored } from "../../state/stored";
import { currentNode } from "../../study/state";
import { Activity, Button, Toggle } from "../../ui/controls";
import { Dialog, showDialog } from "../../ui/dialog";
import { text } from "./text";

const MAX_EXPORTED_GAMES = 20_000;

interface Fields extends TypedYears {
  tournament: string;
  byPosition: boolean;
}

const BLANK: Fields = { tournament: "", since: "", until: "", byPosition: false };

/** As they were typed. */
const fields = stored<Fields, Partial<Fields>>("archive-search", BLANK, {
  save: (value) => value,
  load: (saved) => ({ ...BLANK, ...saved }),
});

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
  const { tournament, byPosition } = fields.value;
  const board = byPosition ? currentNode().board : undefined;
  const filter = { ...playerFilter(), tournament, ...yearsOf(fields.value) };
  const query = { ...filter, board };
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
          value={tournament}
          onChange={(name) => change(fields, { tournament: name })}
        />
        <YearFields typed={fields} />
      </div>
      <FilterNotes filter={filter} typed={fields.value} />
      <div>
        <Toggle on={byPosition} onChange={(on) => change(fields, { byPosition: on })}>
          {text.byPosition}
        </Toggle>
      </div>
      <div class="card-head">
        <h2 aria-live="polite">{found ? archiveText.games(total) : "…"}</h2>
        <ReviewAllButton games={total} queue={() => queueFound(query)} />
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
