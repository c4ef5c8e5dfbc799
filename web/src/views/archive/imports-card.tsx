import { Trash2 } from "lucide-preact";
import type { JSX } from "preact";
import { binBusy, moveToBin } from "../../archive/bin";
import { MoreButton, usePages } from "../../archive/found-games";
import { importReport } from "../../archive/importing";
import { deleteImport, type Import, listImports } from "../../engine/archive";
import { Activity, IconButton } from "../../ui/controls";
import { Details, importSummary } from "./rows";
import { text } from "./text";

function ImportRow({ item }: { item: Import }): JSX.Element {
  const { name, details } = importSummary(item);
  const remove = (): void => {
    importReport.value = undefined;
    moveToBin(
      () => deleteImport({ number: item.number }),
      ({ removed, stayed }) => text.importBinned(removed, stayed),
    );
  };
  return (
    <li>
      <div>
        <strong>{name}</strong>
        <Details details={details} />
      </div>
      <IconButton icon={Trash2} label={text.remove(name)} onClick={remove} />
    </li>
  );
}

export function ImportsCard(): JSX.Element | null {
  const imports = usePages((offset, cancel) => listImports({ offset }, { cancel }), []);
  if (!imports?.total) return null;
  return (
    <section class="card padded stack" aria-label={text.imports}>
      <Activity busy={binBusy.value} />
      <h2>{text.imports}</h2>
      <ul class="archive-list">
        {imports.items.map((item) => (
          <ImportRow key={item.number} item={item} />
        ))}
      </ul>
      <MoreButton pages={imports} />
    </section>
  );
}
