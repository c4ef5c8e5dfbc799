export interface TransportEvents {
  opened(): void;
  received(message: string): void;
  /** The engine has forgotten every request. `opened` follows once it is back. */
  closed(): void;
}

/** What carries messages to the engine. It returns the function that sends one while open. */
export type Transport = (events: TransportEvents) => (message: string) => void;

const FIRST_RETRY_MS = 200;
const LONGEST_RETRY_MS = 2000;

export const webSocketTransport: Transport = (events) => {
  const url = new URL("engine", location.href.replace(/^http/, "ws"));
  let retryMs = FIRST_RETRY_MS;
  let socket = connect();

  function connect(): WebSocket {
    const next = new WebSocket(url);
    next.onopen = () => {
      retryMs = FIRST_RETRY_MS;
      events.opened();
    };
    next.onmessage = (event: MessageEvent<string>) => events.received(event.data);
    next.onclose = () => {
      events.closed();
      setTimeout(() => (socket = connect()), retryMs);
      retryMs = Math.min(2 * retryMs, LONGEST_RETRY_MS);
    };
    return next;
  }

  return (message) => socket.send(message);
};
