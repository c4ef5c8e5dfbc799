import type { FunctionComponent } from "preact";

/** What differs between the served app and the site. */
interface Host {
  maxMessageBytes: number;
  restsWhenHidden: boolean;
  /** In place of the notice about a lost connection. */
  Notices?: FunctionComponent;
  /** Its own part of the settings. */
  Settings?: FunctionComponent;
}

/** An entry point may change it before it draws the page. */
export const host: Host = {
  // The server closes the connection on a longer message.
  maxMessageBytes: 12 * 2 ** 20,
  restsWhenHidden: false,
};
