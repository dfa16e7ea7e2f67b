// Each finding where it belongs, with its rule explained.

import { byId, el, fill } from "../common/dom.js";
import { goTo } from "../common/in-view.js";
import { nameOf } from "./draft.js";

const TONES = { error: "bad", warning: "fair", hint: "" };
const LONGEST_QUOTED_PATH = 400;

/** The rows that a finding or a call is about. They may have been edited or removed since. */
export function rowsAt({ method, path }, { graded }) {
  const quoted = (it) => [...it].slice(0, LONGEST_QUOTED_PATH).join("");
  const isThere = (it) => it.method === method && [it.path, quoted(it.path)].includes(path);
  return graded.rows.filter((id, index) => isThere(graded.action.endpoints[index]));
}

/** Beside its endpoint, or above them all. One about a journey alone is left to its diagram. */
export function showFindings(episode, views, rules) {
  const { findings, journeys } = episode.seen;
  for (const view of views.values()) fill(view.findings);
  fill(byId("unplaced"));
  for (const finding of findings) {
    const rows = rowsAt(finding, episode);
    const view = rows.map((id) => views.get(id)).find(Boolean);
    view?.findings.append(findingItem(finding, rules));
    if (!rows.length && !(journeys && finding.constraint !== null)) {
      byId("unplaced").append(findingItem(finding, rules, place(finding)));
    }
  }
}

function place(finding) {
  if (finding.path !== null) return nameOf(finding);
  return finding.constraint === null ? null : `Requirement ${finding.constraint + 1}`;
}

export function findingItem({ rule, severity, message }, rules, where = null) {
  const { summary = "", cites } = rules[rule] ?? {};
  return el(
    "li",
    { class: `finding ${TONES[severity]}` },
    el("strong", { class: "severity" }, severity),
    " ",
    el("p", {}, message, " ", where && el("span", { class: "quiet" }, `(${where})`)),
    el(
      "p",
      { class: "rule quiet small" },
      el("code", {}, rule),
      ` ${summary} `,
      cites && el("cite", {}, cites),
    ),
  );
}

let visited = null;

/** Each call goes to the next finding on the page. */
export function goToFinding() {
  const items = [...document.querySelectorAll(".finding")];
  visited = items[(items.indexOf(visited) + 1) % items.length];
  if (visited) goTo(visited);
}
