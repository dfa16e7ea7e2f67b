// A visitor's work, kept for this tab under the address that it was done at.
//
// A browser may deny a frame its storage. The frame's entry in the history then holds the work,
// which lasts for going Back, and not for a reload of the page around it.

import { parseExactly } from "./json.js";

const FORMAT = 1;

const keyOf = (query) => JSON.stringify([FORMAT, document.title, location.pathname, query]);

/** The address of the last work in this tab, if there was any. */
export const latestQuery = () => tried(() => sessionStorage.getItem(keyOf(null)));

export function takeDown(query) {
  const key = keyOf(query);
  return parseExactly(history.state?.[key] ?? tried(() => sessionStorage.getItem(key)) ?? null);
}

/**
 * Store the first of `versions` that there is room for, and give up the place at `formerQuery`.
 * The result is whether it will outlast any reload.
 */
export function putAway(query, versions, formerQuery) {
  const key = keyOf(query);
  const store = (version) => {
    sessionStorage.removeItem(keyOf(formerQuery));
    sessionStorage.setItem(key, JSON.stringify(version));
    sessionStorage.setItem(keyOf(null), query);
    return true;
  };
  const isStored = versions.some((version) => tried(() => store(version)));
  const state = isStored ? null : { [key]: JSON.stringify(versions[0]) };
  if (state || history.state) tried(() => history.replaceState(state, ""));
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
