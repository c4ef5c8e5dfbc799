import { signal } from "@preact/signals";
import { type ImportCounts, importGames, keepNameFile, type NameList } from "../engine/archive";
import { keepFile, type KeptFile } from "../engine/client";
import type { Message } from "../engine/messages";
import { encoding } from "../open/encoding";
import { checkSize } from "../open/open";
import { messageOf } from "../state/toasts";
import { nameListOf } from "./name-files";
import { archiveChanged } from "./state";
import { text } from "./text";

export interface ImportReport extends ImportCounts {
  files: number;
  filesDone: number;
  /** How many of the files are of games. */
  gameFiles: number;
  /** The name files that were found sound, and how many names each has. */
  names: Partial<Record<NameList, number>>;
}

/** Such a warning's values are a name file and a number of games. */
export const lacksNames = (warning: Message): boolean =>
  typeof warning !== "string" && /^formats\.wthor_names_(missing|outdated)$/.test(warning.code);

export const importReport = signal<ImportReport | undefined>(undefined);

let queue = Promise.resolve();

async function upload(file: File): Promise<KeptFile> {
  checkSize(file.size);
  if (/\.zip$/i.test(file.name)) throw new Error(text.unzip);
  const kept = keepFile(new Uint8Array(await file.arrayBuffer()));
  await kept.arrived;
  return kept;
}

const inFile = (file: File, message: Message): Message => ({
  code: "base.at",
  values: [file.name, message],
});

/** The games that lack names are summed over the files. */
function addWarning({ warnings }: ImportReport, file: File, warning: Message): void {
  if (typeof warning === "string" || !lacksNames(warning)) {
    return void warnings.push(inFile(file, warning));
  }
  const [nameFile, games] = warning.values;
  const earlier = warnings.find(
    (each) => typeof each !== "string" && each.code === warning.code && each.values[0] === nameFile,
  );
  if (typeof earlier !== "object") warnings.unshift(warning);
  else earlier.values[1] = String(Number(earlier.values[1]) + Number(games));
}

async function importAll(files: File[]): Promise<void> {
  const games = files.filter((file) => !nameListOf(file));
  const report: ImportReport = {
    added: 0,
    duplicates: 0,
    rejected: 0,
    errors: [],
    warnings: [],
    names: {},
    files: files.length,
    filesDone: 0,
    gameFiles: games.length,
  };
  const whole = { number: undefined as number | undefined, name: games[0]?.name ?? "" };
  const send = async (file: File, { id }: KeptFile): Promise<void> => {
    const list = nameListOf(file);
    if (list) {
      const { names, warning } = await keepNameFile({ list, file: id });
      report.names[list] = names;
      if (warning) report.warnings.push(inFile(file, warning));
      return;
    }
    const counts = await importGames({
      ...whole,
      file: id,
      files: games.length,
      encoding: encoding.value,
    });
    whole.number = counts.number || undefined;
    report.added += counts.added;
    report.duplicates += counts.duplicates;
    report.rejected += counts.rejected;
    report.errors.push(...counts.errors.map((error) => inFile(file, error)));
    for (const warning of counts.warnings) addWarning(report, file, warning);
  };
  for (const file of [...files.filter(nameListOf), ...games]) {
    importReport.value = { ...report };
    try {
      const kept = await upload(file);
      await send(file, kept).finally(kept.forget);
    } catch (error) {
      report.rejected++;
      report.errors.push(inFile(file, messageOf(error)));
    }
    report.filesDone++;
  }
  importReport.value = report;
  archiveChanged();
}

/** It goes on while another view is shown. Closing the tab would lose the files not yet sent. */
export function importFiles(files: File[]): void {
  if (files.length === 0) return;
  const askFirst = (event: Event): void => event.preventDefault();
  addEventListener("beforeunload", askFirst);
  queue = queue
    .then(() => importAll(files))
    .finally(() => removeEventListener("beforeunload", askFirst));
}
