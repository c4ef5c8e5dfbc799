// What transport.ts and a lane's worker say to each other.

import type { Message } from "../engine/messages";
import type { Frame } from "../engine/transport";
import type { StopSignal } from "./stop-signal";

export type LaneName = "quick" | "position" | "review" | "archive";

/** Whether the archive outlives the tab. */
export type Storage = "kept" | "memory";

export interface LaneSetup {
  name: LaneName;
  module: WebAssembly.Module;
  threads: number;
  hashMegabytes: number;
  weights?: ArrayBufferLike;
  book?: ArrayBufferLike;
  /** One that is never raised, to find out whether signals can be read at all. */
  unraised: StopSignal;
}

export interface Job {
  id: number;
  frame: Frame;
  stop: StopSignal;
  /** Frames that keep and forget files, to bring the lane up to date first. */
  fileChanges: Frame[];
}

export type ToLane = { setup: LaneSetup } | { job: Job };

export type FromLane =
  | { laneByType: Record<string, LaneName>; storage?: Storage }
  | { frame: Frame }
  | { finished: number }
  /** The lane is of no more use. It names the job at fault, unless it could not even start. */
  | { failed: Message; id?: number };

export function failure(code: string, cause: unknown): Message {
  return { code, values: [cause instanceof Error ? cause.message : String(cause)] };
}

export const errorFrame = (id: number, error: Message): Frame => ({
  json: JSON.stringify({ id, error }),
});

export const stopFrame = (id: number): Frame => ({ json: JSON.stringify({ id, type: "stop" }) });
