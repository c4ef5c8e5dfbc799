import "./view.css";
import { Library } from "lucide-preact";
import type { JSX } from "preact";
import { importFiles } from "../../archive/importing";
import { useGameCount } from "../../archive/state";
import type { View } from "../../shell/view";
import { navigate } from "../../state/route";
import { change, storedOptions } from "../../state/stored";
import { Choice } from "../../ui/controls";
import { BackupCard } from "./backup-card";
import { BinCard } from "./bin-card";
import { ImportCard } from "./import-card";
import { ImportsCard } from "./imports-card";
import { SavedCard } from "./saved-card";
import { SearchCard } from "./search-card";
import { text } from "./text";

const SHELVES = ["imported", "mine", "bin"] as const;

const options = storedOptions("archive", { shelf: SHELVES });

export function showImport(files: File[] = []): void {
  change(options, { shelf: "imported" });
  navigate("archive");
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
  const { shelf } = options.value;
  return (
    <div class="archive">
      <div class="tabs">
        <Choice
          label={text.show}
          value={shelf}
          options={SHELVES.map((each) => [each, text[each]])}
          onChange={(value) => change(options, { shelf: value })}
        />
      </div>
      {shelf === "imported" && <Imported />}
      {shelf === "mine" && <SavedCard />}
      {shelf === "bin" && <BinCard />}
      <BackupCard />
    </div>
  );
}

export const archiveView: View = {
  id: "archive",
  title: () => text.title,
  icon: Library,
  Component: Archive,
  onFiles: showImport,
};
