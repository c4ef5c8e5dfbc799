// The site's files and the browser's copies of them, for the page and the service worker alike.

export interface SiteFile {
  path: string;
  bytes: number;
  /** In base 64. */
  sha256: string;
}

export type PackName = "wasm" | "weights" | "book";

/** build-site.js fills it in. */
declare const PACKS: Record<PackName, SiteFile[]>;

/** Each large file is gzipped and cut into pieces. */
export const packs = PACKS;
export const allPieces = Object.values(packs).flat();

export const siteRoot = new URL(".", location.href).href;

/** One host may carry several copies of the site. */
export const openCache = (): Promise<Cache> => caches.open(`kaeshi ${siteRoot}`);

/** It differs between versions. A folder's name does so already. */
export const addressOf = ({ path, sha256 }: SiteFile): string =>
  siteRoot + (path.includes("/") ? path : `${path}?${encodeURIComponent(sha256)}`);

/** Fails on a file that is missing, cut short or of another version. */
async function download(file: SiteFile): Promise<Response> {
  const integrity = `sha256-${file.sha256}`;
  // The HTTP cache may be what holds the wrong file.
  return fetch(addressOf(file), { integrity }).catch(() =>
    fetch(addressOf(file), { integrity, cache: "reload" }),
  );
}

/** The browser's copy, or else a download, of which it keeps a copy where it can. */
export async function obtain(file: SiteFile): Promise<Response> {
  let response: Response | undefined;
  try {
    const cache = await openCache();
    const copy = await cache.match(addressOf(file), { ignoreVary: true });
    if (copy) return copy;
    response = await download(file);
    await cache.put(addressOf(file), response.clone());
  } catch {
    // Plain HTTP has no cache, and a private window or a full disk may refuse it.
  }
  return response ?? download(file);
}

/** Those of which the browser has no copy. */
export async function missing(files: SiteFile[]): Promise<SiteFile[]> {
  const kept = new Set((await (await openCache()).keys()).map((request) => request.url));
  return files.filter((file) => !kept.has(addressOf(file)));
}
