// A file of games, as the engine gets it.

import { NAME_LISTS, type NameFiles } from "../archive/name-files";
import { keepFile } from "../engine/client";
import type { Source } from "../engine/games";

export interface GameFile extends NameFiles {
  bytes: Uint8Array;
  encoding?: string;
}

export interface KeptSource {
  source: Source;
  arrived: Promise<unknown>;
  forget: () => void;
}

export function keepSource(file: GameFile): KeptSource {
  const games = keepFile(file.bytes);
  const all = [games];
  const source: Source = { file: games.id, encoding: file.encoding };
  for (const list of NAME_LISTS) {
    const names = file[list] && keepFile(file[list]);
    if (names) all.push(names);
    source[list] = names?.id;
  }
  return {
    source,
    arrived: Promise.all(all.map((each) => each.arrived)),
    forget: () => all.forEach((each) => each.forget()),
  };
}
