// WTHOR's games give names by number. The lists that the numbers refer to are files of their own.

import { loadNameFile, type NameList } from "../engine/archive";

export type NameFiles = Partial<Record<NameList, Uint8Array>>;

export const NAME_LISTS = ["players", "tournaments"] as const;

const ENDINGS = { players: /\.jou$/i, tournaments: /\.trn$/i };

export const nameListOf = (file: File): NameList | undefined =>
  NAME_LISTS.find((list) => ENDINGS[list].test(file.name));

/** Each is from among `files`, or else the one that the archive has. */
export async function nameFilesAmong(files: File[]): Promise<NameFiles> {
  const found: NameFiles = {};
  for (const list of NAME_LISTS) {
    const given = files.find((file) => nameListOf(file) === list);
    // The games must open even if the archive cannot; the reader says that they lack names.
    found[list] = given
      ? new Uint8Array(await given.arrayBuffer())
      : (await loadNameFile({ list }).catch(() => undefined))?.file;
  }
  return found;
}
