// The page's dealings with the service worker: the first reload, updates, and being ready offline.

import { signal } from "@preact/signals";
import { allPieces, missing } from "./files";

// The engine starts on one core rather than wait longer for the service worker.
const PATIENCE_MS = 10_000;

export const updateReady = signal(false);
export const worksOffline = signal(false);

/** Missing over plain HTTP, and in some private windows. */
const workers = navigator.serviceWorker as ServiceWorkerContainer | undefined;

let touched = false;
for (const type of ["pointerdown", "keydown", "paste", "drop"]) {
  addEventListener(type, () => (touched = true), { capture: true, once: true });
}

/** Never settles, so that nothing more is started in a page that is leaving. */
const reload = (): Promise<never> => new Promise(() => location.reload());

function wasReloaded(): boolean {
  const [visit] = performance.getEntriesByType("navigation") as PerformanceNavigationTiming[];
  return visit?.type === "reload";
}

function watchForUpdates(registration: ServiceWorkerRegistration): void {
  const look = (): void => {
    updateReady.value = !!registration.waiting && !!registration.active;
    registration.installing?.addEventListener("statechange", look, { once: true });
  };
  registration.addEventListener("updatefound", look);
  look();
  if (registration.active) registration.update().catch(() => undefined);
}

async function register(container: ServiceWorkerContainer): Promise<void> {
  const wasControlled = container.controller !== null;
  if (wasControlled) container.addEventListener("controllerchange", () => void reload());
  const registration =
    (wasControlled && (await container.getRegistration())) ||
    (await container.register("service-worker.js"));
  registration.waiting?.postMessage("take over");
  watchForUpdates(registration);
  await new Promise((resolve, reject) => {
    const first = registration.installing;
    first?.addEventListener("statechange", () => {
      if (first.state === "redundant") reject(new Error("the service worker did not install"));
    });
    void container.ready.then(resolve);
  });
}

/**
 * Threads need headers that only a page loaded through the service worker has, so a first visit
 * reloads once, unless the user has begun to work. It settles if the page is staying.
 */
export async function installServiceWorker(): Promise<void> {
  if (!workers) return;
  const installed = await Promise.race([
    register(workers).then(
      () => true,
      () => false,
    ),
    new Promise((resolve) => setTimeout(resolve, PATIENCE_MS, false)),
  ]);
  if (installed && !crossOriginIsolated && !touched && !wasReloaded()) await reload();
}

/** Call it once the packs have arrived. */
export async function checkOfflineCopy(): Promise<void> {
  if (!workers) return;
  await workers.ready;
  worksOffline.value = (await missing(allPieces)).length === 0;
}
