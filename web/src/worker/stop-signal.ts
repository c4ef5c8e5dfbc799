// A worker that is searching hears no message, so a stop is something that it can look at: a word
// of shared memory, or else a blob's URL, which can be fetched until the page revokes it.

export type StopSignal = Int32Array | string;

const MS_BETWEEN_FETCHES = 20;

export function newStopSignal(shared: boolean): StopSignal {
  return shared ? new Int32Array(new SharedArrayBuffer(4)) : URL.createObjectURL(new Blob(["go"]));
}

/** It also frees the signal. */
export function raise(signal: StopSignal): void {
  if (typeof signal === "string") URL.revokeObjectURL(signal);
  else Atomics.store(signal, 0, 1);
}

function isRevoked(url: string): boolean {
  try {
    const request = new XMLHttpRequest();
    request.open("GET", url, false);
    request.send();
    return request.status !== 200;
  } catch {
    return true;
  }
}

/** In a worker: returns a test of whether the signal is raised, cheap enough to call all the time. */
export function watch(signal: StopSignal): () => boolean {
  if (typeof signal !== "string") return () => Atomics.load(signal, 0) !== 0;
  let nextFetch = 0;
  return () => {
    if (performance.now() < nextFetch) return false;
    const revoked = isRevoked(signal);
    nextFetch = performance.now() + MS_BETWEEN_FETCHES;
    return revoked;
  };
}
