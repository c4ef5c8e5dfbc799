import { signal } from "@preact/signals";
import { translations } from "../state/language";
import { webSocketTransport } from "./transport";

const text = translations(
  { tooLarge: "This is too large to send to the engine." },
  { tooLarge: "大きすぎてエンジンに送れません。" },
);

// The server closes the connection on a longer message.
const MAX_MESSAGE_BYTES = 12 * 2 ** 20;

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
  result?: unknown;
  error?: string;
}

interface Pending {
  /** What has been sent for it, to be sent again after a lost connection. */
  messages: string[];
  receive(reply: Reply): void;
}

export const connection = signal<"connecting" | "open" | "lost">("connecting");

const pending = new Map<number, Pending>();
let lastId = 0;

const send = webSocketTransport({
  opened() {
    for (const { messages } of pending.values()) messages.forEach((message) => send(message));
    connection.value = "open";
  },
  received(message) {
    const reply = JSON.parse(message) as Reply;
    pending.get(reply.id)?.receive(reply);
  },
  closed() {
    connection.value = "lost";
  },
});

function sendFor(id: number, message: string): void {
  const request = pending.get(id);
  request?.messages.push(message);
  if (request && connection.peek() === "open") send(message);
}

/**
 * Declares a message of the engine's interface, and returns the function that sends it. A request
 * outlives a lost connection by being sent again, so it must be safe to repeat.
 */
export function defineMessage<Params extends object, Result, Progress = never>(
  type: string,
): (params: Params, options?: RequestOptions<Progress>) => Promise<Result> {
  return (params, { cancel, hurry, onProgress } = {}) =>
    new Promise((resolve, reject) => {
      if (cancel?.aborted) return;
      const id = ++lastId;
      const message = JSON.stringify({ ...params, id, type });
      if (new TextEncoder().encode(message).length > MAX_MESSAGE_BYTES) {
        throw new Error(text.tooLarge);
      }
      const receive = (reply: Reply): void => {
        if ("progress" in reply) return onProgress?.(reply.progress as Progress);
        pending.delete(id);
        if (reply.error === undefined) resolve(reply.result as Result);
        else reject(new Error(reply.error));
      };
      const stop = (): void => sendFor(id, JSON.stringify({ id, type: "stop" }));
      pending.set(id, { messages: [], receive });
      sendFor(id, message);
      hurry?.addEventListener("abort", stop);
      cancel?.addEventListener("abort", () => {
        stop();
        pending.delete(id);
      });
    });
}
