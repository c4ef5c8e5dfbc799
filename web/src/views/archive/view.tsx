import "./view.css";
import { Library } from "lucide-preact";
import type { JSX } from "preact";
import { importFiles } from "../../archive/importing";
import { archiveOptions, SHELVES, showShelf } from "../../archive/shelves";
import { useGameCount } from "../../archive/state";
import { reviewingAll } from "../../report/queue";
import { PlayerReport } from "../../report/report";
import { QueueCard, useGamesLeft } from "../../report/review-all";
import type { View } from "../../shell/view";
import { Choice } from "../../ui/controls";
import { BackupCard } from "./backup-card";
import { BinCard } from "./bin-card";
import { ImportCard } from "./import-card";
import { ImportsCard } from "./imports-card";
import { SavedCard } from "./saved-card";
import { SearchCard } from "./search-card";
import { text } from "./text";

export function showImport(files: File[] = []): void {
  showShelf("imported");
  importFiles(files);
}

function Imported(): JSX.Element {
  const games = useGameCount();
  return (
    <>
      <ImportCard />
      {!!games && <SearchCard />}
      <ImportsCard />
    </>
  );
}

function Archive(): JSX.Element {
  const { shelf } = archiveOptions.value;
  const left = useGamesLeft();
  return (
    <div class="archive">
      <div class="tabs">
        <Choice
          label={text.show}
          value={shelf}
          options={SHELVES.map((each) => [each, text[each]])}
          onChange={showShelf}
        />
        {!!left && <QueueCard left={left} />}
      </div>
      {shelf === "imported" && <Imported />}
      {shelf === "mine" && <SavedCard />}
      {shelf === "report" && left !== undefined && <PlayerReport left={left} />}
      {shelf === "bin" && <BinCard />}
      <BackupCard />
    </div>
  );
}

export const archiveView: View = {
  id: "archive",
  title: () => text.title,
  icon: Library,
  isBusy: () => reviewingAll.value,
  Component: Archive,
  onFiles: showImport,
};
