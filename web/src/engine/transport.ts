/** What travels between the page and the engine, in either direction. */
export interface Frame {
  json: string;
  /** The bytes of a file that goes with it. */
  file?: Uint8Array;
}

export interface TransportEvents {
  opened(): void;
  received(frame: Frame): void;
  /** The engine has forgotten every request and file. `opened` follows once it is back. */
  closed(): void;
}

/**
 * What carries frames to the engine, in order. It returns the function that sends one while open,
 * and reports no event before it has returned.
 */
export type Transport = (events: TransportEvents) => (frame: Frame) => void;
