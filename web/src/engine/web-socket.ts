import type { Frame, Transport } from "./transport";

const FIRST_RETRY_MS = 200;
const LONGEST_RETRY_MS = 2000;

// A frame with a file is a binary message: its JSON, a zero byte, and the file.

function messageOf({ json, file }: Frame): string | Uint8Array {
  if (!file) return json;
  const head = new TextEncoder().encode(`${json}\0`);
  const message = new Uint8Array(head.length + file.length);
  message.set(head);
  message.set(file, head.length);
  return message;
}

function frameOf(message: string | ArrayBuffer): Frame {
  if (typeof message === "string") return { json: message };
  const bytes = new Uint8Array(message);
  const zero = bytes.indexOf(0);
  return {
    json: new TextDecoder().decode(bytes.subarray(0, zero)),
    file: bytes.subarray(zero + 1),
  };
}

export const webSocketTransport: Transport = (events) => {
  const url = new URL("engine", location.href.replace(/^http/, "ws"));
  let retryMs = FIRST_RETRY_MS;
  let socket = connect();

  function connect(): WebSocket {
    const next = new WebSocket(url);
    next.binaryType = "arraybuffer";
    next.onopen = () => {
      retryMs = FIRST_RETRY_MS;
      events.opened();
    };
    next.onmessage = (event: MessageEvent<string | ArrayBuffer>) =>
      events.received(frameOf(event.data));
    next.onclose = () => {
      events.closed();
      setTimeout(() => (socket = connect()), retryMs);
      retryMs = Math.min(2 * retryMs, LONGEST_RETRY_MS);
    };
    return next;
  }

  return (frame) => socket.send(messageOf(frame));
};
