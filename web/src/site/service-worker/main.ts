// Serves one version of the site from the browser's copies, with the headers that threads need.

import {
  addressOf,
  allPieces,
  missing,
  obtain,
  openCache,
  type SiteFile,
  siteRoot,
} from "../files";

declare const self: ServiceWorkerGlobalScope;
/** build-site.js fills these in: the text of index.html, and every file but the packs. */
declare const INDEX: string;
declare const SHELL: SiteFile[];

function isolated(body: BodyInit | null, mediaType: string): Response {
  const headers = {
    "Content-Type": mediaType,
    "Cross-Origin-Opener-Policy": "same-origin",
    "Cross-Origin-Embedder-Policy": "require-corp",
  };
  return new Response(body, { headers });
}

async function serve(file: SiteFile): Promise<Response> {
  const { body, headers } = await obtain(file);
  return isolated(body, headers.get("Content-Type") ?? "");
}

/** Fails unless the browser has a copy of every one afterwards. */
async function keep(files: SiteFile[]): Promise<void> {
  await Promise.all((await missing(files)).map(obtain));
  if ((await missing(files)).length > 0) throw new Error("no room for the site's files");
}

async function dropOtherVersions(): Promise<void> {
  const wanted = new Set([...SHELL, ...allPieces].map(addressOf));
  const cache = await openCache();
  for (const request of await cache.keys()) {
    if (!wanted.has(request.url)) await cache.delete(request);
  }
}

/** Another tab would be left running a version whose files are gone. */
async function takeOverIfAlone(): Promise<void> {
  const tabs = await self.clients.matchAll({ includeUncontrolled: true });
  if (tabs.filter((tab) => isIndex(tab.url)).length <= 1) await self.skipWaiting();
}

function pathOf(address: string): string {
  const { origin, pathname } = new URL(address);
  return (origin + pathname).replace(siteRoot, "");
}

const isIndex = (address: string): boolean => ["", "index.html"].includes(pathOf(address));

// An update must be whole before it replaces a version that works offline. On the first visit the
// page fetches the packs, and shows their progress.
self.addEventListener("install", (event) => {
  event.waitUntil(keep(self.registration.active ? [...SHELL, ...allPieces] : SHELL));
});

self.addEventListener("activate", (event) => {
  event.waitUntil(dropOtherVersions().then(() => self.clients.claim()));
});

self.addEventListener("message", (event) => event.waitUntil(takeOverIfAlone()));

self.addEventListener("fetch", (event) => {
  const { url } = event.request;
  const file = SHELL.find(({ path }) => path === pathOf(url));
  if (file) event.respondWith(serve(file));
  else if (isIndex(url)) event.respondWith(isolated(INDEX, "text/html; charset=utf-8"));
});
