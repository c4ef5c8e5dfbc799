import type { JSX } from "preact";
import { storedText } from "../state/stored";
import { text } from "./text";

const linkSite = storedText("link-site");

function webAddress(typed: string): URL | undefined {
  return /^\s*https?:\/\//i.test(typed) && URL.canParse(typed) ? new URL(typed) : undefined;
}

/** The page that shared links open. */
export function linkBase(): string {
  const { origin, pathname } = webAddress(linkSite.value) ?? location;
  return origin + pathname;
}

export function LinkSiteField(): JSX.Element {
  const bad = linkSite.value.trim() !== "" && !webAddress(linkSite.value);
  return (
    <div>
      <label class="field">
        <span>{text.linkSite}</span>
        <input
          type="text"
          inputMode="url"
          spellcheck={false}
          placeholder="https://"
          aria-invalid={bad}
          value={linkSite.value}
          onInput={(event) => (linkSite.value = event.currentTarget.value)}
        />
      </label>
      <p class="note">{bad ? text.badLinkSite : text.linkSiteNote}</p>
    </div>
  );
}
