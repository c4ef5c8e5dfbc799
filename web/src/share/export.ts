import { type Format, writeGame } from "../engine/games";
import { type Game, gameUpTo, type Place, toRecord } from "../game/record";
import { mainLine, samePath } from "../game/tree";
import { linkBase } from "./link-site";

const KEEP_DOWNLOAD_MS = 60_000;

async function writeText(
  game: Game,
  format: Format,
  cancel: AbortSignal,
): Promise<{ text: string; whole: boolean }> {
  const { file, warnings } = await writeGame({ game: toRecord(game), format }, { cancel });
  return { text: new TextDecoder().decode(file).trim(), whole: !warnings.length };
}

export async function movesText(place: Place, cancel: AbortSignal): Promise<string> {
  return (await writeText(gameUpTo(place), "transcript", cancel)).text;
}

async function shortestWholeText(game: Game, cancel: AbortSignal): Promise<string> {
  for (const format of ["transcript", "sgf"] as const) {
    const { text, whole } = await writeText(game, format, cancel);
    if (whole) return text;
  }
  return (await writeText(game, "json", cancel)).text;
}

/** The whole game and the place in it, as a link or a diagram carries them. It is plain ASCII. */
export async function queryOf({ game, path }: Place, cancel: AbortSignal): Promise<string> {
  const query = new URLSearchParams({ game: await shortestWholeText(game, cancel) });
  if (!samePath(path, mainLine(game.root))) query.set("at", path.join("."));
  return query.toString();
}

/** The game goes after the hash, which a browser sends to no server. */
export const linkTo = (view: string, query: string): string => `${linkBase()}#/${view}?${query}`;

export function fileName({ info }: Game, extension: string): string {
  const words = [info.black?.name, info.white?.name].join(" ").match(/[\p{L}\p{N}]+/gu);
  return (words?.join("-").slice(0, 60) ?? "kaeshi") + extension;
}

export function download(name: string, content: Blob): void {
  const link = document.createElement("a");
  link.href = URL.createObjectURL(content);
  link.download = name;
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), KEEP_DOWNLOAD_MS);
}
