// The table of what each role can see and do, by any route.

import { byId, el, fill, forReaders } from "../common/dom.js";

const NOT_RUN = "Grade the design to see which fields each role can learn, and what it can do.";
const WITHHELD = "This table says what to change, so it needs explicit hints.";
const TONES = { allowed: "", needless: "fair", forbidden: "bad" };

export function showReach({ seen, roles, graded }) {
  byId("reach").hidden = !seen.level;
  const powers = graded?.reach;
  const empty = seen.standing.hints === "explicit" ? NOT_RUN : WITHHELD;
  fill(
    byId("reach-table"),
    powers ? table(roles, powers) : el("p", { class: "empty quiet" }, empty),
  );

  const tally = (standing) => {
    const { length } = powers.filter((power) => power.standing === standing);
    return length > 0 && el("span", { class: `chip ${TONES[standing]}` }, `${length} ${standing}`);
  };
  fill(byId("reach-note"), powers && [tally("forbidden"), " ", tally("needless")]);
}

function table(roles, powers) {
  const heading = (text) => el("th", { scope: "col" }, text);
  return el(
    "table",
    { "aria-labelledby": "reach-title" },
    el("thead", {}, el("tr", {}, ["Record", "Sees", "Does"].map(heading))),
    roles.map((role) =>
      rowsOf(
        role,
        powers.filter((power) => power.role === role),
      ),
    ),
  );
}

function rowsOf(role, powers) {
  const byEntity = [...Map.groupBy(powers, (power) => power.entity)];
  const row = ([entity, own]) => {
    const cell = (kind) =>
      el("td", {}, el("ul", {}, own.filter((power) => power.kind === kind).map(item)));
    return el("tr", {}, el("th", { scope: "row" }, entity), cell("sees"), cell("does"));
  };
  const nothing = !powers.length && el("span", { class: "quiet" }, " reaches nothing");
  const head = el("tr", {}, el("th", { scope: "rowgroup", colspan: 3 }, role, nothing));
  return el("tbody", {}, head, byEntity.map(row));
}

function item({ name, standing, through }) {
  const isAllowed = standing === "allowed";
  const why = `${standing}, through ${through.join(", ")}`;
  return el(
    "li",
    { class: `power ${standing} ${TONES[standing]}`, title: why },
    name,
    !isAllowed && forReaders(` (${why})`),
  );
}
