import { signal } from "@preact/signals";
import { type ImportCounts, importGames } from "../engine/archive";
import { keepFile, type KeptFile } from "../engine/client";
import type { Message } from "../engine/messages";
import { checkSize } from "../open/open";
import { messageOf } from "../state/toasts";
import { revision } from "./state";
import { text } from "./text";

export interface ImportReport extends ImportCounts {
  files: number;
  filesDone: number;
  /** What the user should do about WTHOR's names. */
  advice?: "namesMissing" | "namesAlone";
}

const NAME_FILES = { players: /\.jou$/i, tournaments: /\.trn$/i };

export const importReport = signal<ImportReport | undefined>(undefined);

// Kept for later drops, since the games may come a few files at a time.
const names: { players?: KeptFile; tournaments?: KeptFile } = {};
let queue = Promise.resolve();

const nothing = (): ImportCounts => ({
  added: 0,
  duplicates: 0,
  rejected: 0,
  errors: [],
  warnings: [],
});

async function upload(file: File): Promise<KeptFile> {
  checkSize(file.size);
  if (/\.zip$/i.test(file.name)) throw new Error(text.unzip);
  const kept = keepFile(new Uint8Array(await file.arrayBuffer()));
  await kept.arrived;
  return kept;
}

const nameKindOf = (file: File): keyof typeof names | undefined =>
  (["players", "tournaments"] as const).find((kind) => NAME_FILES[kind].test(file.name));

async function importFile(file: File): Promise<ImportCounts> {
  try {
    const kept = await upload(file);
    const kind = nameKindOf(file);
    if (!kind) {
      const files = {
        file: kept.id,
        players: names.players?.id,
        tournaments: names.tournaments?.id,
      };
      return await importGames(files).finally(kept.forget);
    }
    names[kind]?.forget();
    names[kind] = kept;
    return nothing();
  } catch (error) {
    return { ...nothing(), rejected: 1, errors: [messageOf(error)] };
  }
}

async function importAll(files: File[]): Promise<void> {
  const games = files.filter((file) => !nameKindOf(file));
  const report: ImportReport = { ...nothing(), files: files.length, filesDone: 0 };
  for (const file of [...files.filter(nameKindOf), ...games]) {
    importReport.value = { ...report };
    const { added, duplicates, rejected, errors, warnings } = await importFile(file);
    const inFile = (message: Message): Message => ({
      code: "base.at",
      values: [file.name, message],
    });
    report.added += added;
    report.duplicates += duplicates;
    report.rejected += rejected;
    report.errors.push(...errors.map(inFile));
    report.warnings.push(...warnings.map(inFile));
    report.filesDone++;
  }
  const wthor = games.some((file) => /\.wtb$/i.test(file.name));
  if (wthor && !(names.players && names.tournaments)) report.advice = "namesMissing";
  if (games.length === 0) report.advice = "namesAlone";
  importReport.value = report;
  revision.value++;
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
