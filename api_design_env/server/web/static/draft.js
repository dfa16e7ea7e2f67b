// A draft is the whole API, as a list of rows: `{ id, endpoint, open, typed }`. `typed` holds the
// text of the fields that were edited, which may be unreadable.

export const rowOf = (endpoint) => ({
  id: crypto.getRandomValues(new Uint32Array(2)).join(),
  endpoint,
});

export const nameOf = ({ method, path }) => `${method} ${path}`;

/** The action. A problem that takes changes keeps an existing endpoint that is only left out. */
export function actionOf(draft, { takesChanges, seen: { existing_design: existing } }) {
  const endpoints = draft.map((row) => row.endpoint);
  const kept = new Set(endpoints.map(nameOf));
  const gone = takesChanges && existing ? existing.filter((old) => !kept.has(nameOf(old))) : [];
  const removals = gone.map(({ method, path }) => ({ method, path, remove: true }));
  return { endpoints: [...endpoints, ...removals] };
}

/** "new" or "changed", beside an existing design. */
export function changeIn(endpoint, existing) {
  if (!existing) return null;
  const was = existing.find((old) => nameOf(old) === nameOf(endpoint));
  if (!was) return "new";
  // An emptied part is the same as one that was never there.
  const text = (part = {}) => JSON.stringify(part).replace(/^\[\]$/, "{}");
  const differs = (name) => text(was[name]) !== text(endpoint[name]);
  return Object.keys({ ...was, ...endpoint }).some(differs) ? "changed" : null;
}
