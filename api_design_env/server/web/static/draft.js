// A draft is the whole API, as a list of rows: `{ id, endpoint, open, typed }`. `typed` holds the
// text of the fields that were edited, which may be unreadable.

export const rowOf = (endpoint) => ({
  id: crypto.getRandomValues(new Uint32Array(2)).join(),
  endpoint,
});

export const nameOf = ({ method, path }) => `${method} ${path}`;

/** Undo brings rows back or takes them away, and leaves alone what was typed in the others. */
export function keepEdits(former, current) {
  const edited = new Map(current.map((row) => [row.id, row]));
  return former.map((row) => edited.get(row.id) ?? row);
}

/** The action. A problem of journeys keeps an existing endpoint that is only left out. */
export function actionOf(draft, { level, existing_design: existing }) {
  const endpoints = draft.map((row) => row.endpoint);
  const kept = new Set(endpoints.map(nameOf));
  const gone = level && existing ? existing.filter((it) => !kept.has(nameOf(it))) : [];
  const removals = gone.map(({ method, path }) => ({ method, path, remove: true }));
  return { endpoints: [...endpoints, ...removals] };
}

/** "new" or "changed", beside an existing design. */
export function changeIn(endpoint, existing) {
  if (!existing) return null;
  const was = existing.find((it) => nameOf(it) === nameOf(endpoint));
  return !was ? "new" : JSON.stringify(was) !== JSON.stringify(endpoint) ? "changed" : null;
}
