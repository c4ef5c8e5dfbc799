import { signal } from "@preact/signals";

interface Route {
  view: string;
  query: URLSearchParams;
}

function parse(): Route {
  const [view = "", query] = location.hash.replace(/^#\/?/, "").split("?", 2);
  return { view, query: new URLSearchParams(query) };
}

/** The part of the address after the hash: `#/view?query`. */
export const route = signal(parse());
addEventListener("hashchange", () => (route.value = parse()));

export function navigate(view: string, { replace = false } = {}): void {
  const hash = `#/${view}`;
  if (replace || hash === location.hash) history.replaceState(null, "", hash);
  else history.pushState(null, "", hash);
  route.value = parse();
}
