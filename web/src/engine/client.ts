import { signal } from "@preact/signals";
import { host } from "../state/host";
import { translations } from "../state/language";
import { type Message, worded } from "./messages";
import type { Frame, Transport } from "./transport";

const text = translations(
  { tooLarge: "This is too large to send to the engine." },
  { tooLarge: "大きすぎてエンジンに送れません。" },
);

/** By this the engine knows a write that comes again over a new connection. */
const page = crypto.getRandomValues(new Uint32Array(3)).join("-");

export interface RequestOptions<Progress> {
  /** Stops the work and drops whatever it still sends: the promise never settles. */
  cancel?: AbortSignal;
  /** Stops the work, which then answers with the best that it has. */
  hurry?: AbortSignal;
  onProgress?: (progress: Progress) => void;
}

interface Reply {
  id: number;
  progress?: unknown;
  result?: object;
  error?: Message;
}

interface Pending {
  /** What has been sent for it, to be sent again after a lost connection. */
  frames: Frame[];
  receive(reply: Reply, file?: Uint8Array): void;
}

export const connection = signal<"connecting" | "open" | "lost">("connecting");

const pending = new Map<number, Pending>();
let lastId = 0;
let send: (frame: Frame) => void;

/** Requests that were made before this call wait for it. */
export function connect(transport: Transport): void {
  send = transport({
    opened() {
      for (const { frames } of pending.values()) frames.forEach((frame) => send(frame));
      connection.value = "open";
    },
    received({ json, file }) {
      const reply = JSON.parse(json) as Reply;
      pending.get(reply.id)?.receive(reply, file);
    },
    closed() {
      connection.value = "lost";
    },
  });
}

function sendFor(id: number, frame: Frame): void {
  const request = pending.get(id);
  request?.frames.push(frame);
  if (request && connection.peek() === "open") send(frame);
}

function request<Result, Progress>(
  fields: { id: number; type: string },
  { cancel, hurry, onProgress }: RequestOptions<Progress>,
  upload?: Uint8Array,
): Promise<Result> {
  return new Promise((resolve, reject) => {
    if (cancel?.aborted) return;
    const { id } = fields;
    const json = JSON.stringify({ ...fields, page });
    if (new TextEncoder().encode(json).length + (upload?.length ?? 0) >= host.maxMessageBytes) {
      throw new Error(text.tooLarge);
    }
    const receive = (reply: Reply, file?: Uint8Array): void => {
      if ("progress" in reply) return onProgress?.(reply.progress as Progress);
      pending.delete(id);
      if (reply.error !== undefined) reject(new Error(worded(reply.error)));
      else resolve((file ? { ...reply.result, file } : reply.result) as Result);
    };
    const stop = (): void => sendFor(id, { json: JSON.stringify({ id, type: "stop" }) });
    pending.set(id, { frames: [], receive });
    sendFor(id, { json, file: upload });
    if (hurry?.aborted) stop();
    hurry?.addEventListener("abort", stop);
    cancel?.addEventListener("abort", () => {
      stop();
      pending.delete(id);
    });
  });
}

/**
 * Declares a message of the engine's interface, and returns the function that sends it. A request
 * outlives a lost connection by being sent again, so it must be safe to repeat. A file that comes
 * with the result is its `file`.
 */
export function defineMessage<Params extends object, Result, Progress = never>(
  type: string,
): (params: Params, options?: RequestOptions<Progress>) => Promise<Result> {
  return (params, options = {}) => request({ ...params, id: ++lastId, type }, options);
}

export interface KeptFile {
  /** What requests call it. */
  id: number;
  /** Fails if the engine has no room for it. */
  arrived: Promise<unknown>;
  forget: () => void;
}

/**
 * Sends a file once, for any number of requests. It is a request that stays open until it is
 * forgotten, so after a lost connection it is sent again, ahead of those that need it.
 */
export function keepFile(bytes: Uint8Array): KeptFile {
  const id = ++lastId;
  const kept = new AbortController();
  const arrived = new Promise((onProgress, reject) => {
    request({ id, type: "file" }, { cancel: kept.signal, onProgress }, bytes).catch(reject);
  });
  return { id, arrived, forget: () => kept.abort() };
}
