const MAX_THREADS = 16;

export interface Device {
  /** Whether threads can share memory. */
  shared: boolean;
  threads: number;
  hashMegabytes: number;
}

/** Of each of the two tables. A phone ends a tab that takes too much memory, however much it has. */
function hashMegabytes(): number {
  // Only Chromium tells, and says 8 for anything more.
  const { deviceMemory: gigabytes = 4 } = navigator as { deviceMemory?: number };
  const handheld = matchMedia("(pointer: coarse)").matches;
  return Math.min(handheld ? 16 : 64, Math.max(4, 8 * gigabytes));
}

// WebKitGTK isolates the page, and still withholds shared memory.
const shared = crossOriginIsolated && "SharedArrayBuffer" in globalThis;

export const device: Device = {
  shared,
  threads: shared ? Math.min(navigator.hardwareConcurrency, MAX_THREADS) : 1,
  hashMegabytes: hashMegabytes(),
};
