// A visitor's work, kept for this tab. Each entry in the history names a place of its own for it,
// so nothing that is done at a later address can overwrite it.
//
// A browser may deny a frame its storage. The entry itself then holds the work, which lasts for
// going Back, and not for a reload of the page around the frame.

import { parseExactly } from "./json.js";

const FORMAT = 2;
const MOST_PLACES = 20;

const keyOf = (name) => JSON.stringify([FORMAT, document.title, location.pathname, name]);
const stored = (name) => tried(() => sessionStorage.getItem(keyOf(name)));
/** Each as `{ place, query }`, the latest last. */
const places = () => JSON.parse(stored("places")) ?? [];

const place = history.state?.place ?? crypto.getRandomValues(new Uint32Array(2)).join();

/**
 * This entry's work. A new entry gets a copy of the latest work at its address, or of the latest
 * of all if the address is bare, as a frame's is once the page around it is reloaded.
 */
export function takeDown(query) {
  const latest = places().findLast((other) => !query || other.query === query);
  const text = history.state?.[keyOf("work")] ?? stored(history.state?.place ?? latest?.place);
  return parseExactly(text ?? null);
}

/** Store the first of `versions` that there is room for. The result is whether it outlasts a reload. */
export function putAway(query, versions) {
  const kept = [...places().filter((other) => other.place !== place), { place, query }];
  const dropped = kept.splice(0, kept.length - MOST_PLACES);
  const store = (version) => {
    for (const old of dropped) sessionStorage.removeItem(keyOf(old.place));
    sessionStorage.setItem(keyOf(place), JSON.stringify(version));
    sessionStorage.setItem(keyOf("places"), JSON.stringify(kept));
    return true;
  };
  const isStored = versions.some((version) => tried(() => store(version)));
  const state = isStored ? { place } : { place, [keyOf("work")]: JSON.stringify(versions[0]) };
  if (JSON.stringify(state) !== JSON.stringify(history.state)) {
    tried(() => history.replaceState(state, ""));
  }
  return isStored;
}

/** Storage throws when it is full or denied. */
function tried(action) {
  try {
    return action();
  } catch {
    return null;
  }
}
