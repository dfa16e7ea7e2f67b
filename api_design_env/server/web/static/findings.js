// Each finding where it belongs, with its journeys named and its rule explained.

import { byId, el, fill } from "../common/dom.js";
import { goTo } from "../common/in-view.js";
import { nameOf } from "./draft.js";
import { uncover } from "./groups.js";

const TONES = { error: "bad", warning: "fair", hint: "" };
const LONGEST_QUOTED_PATH = 400;
const TWO_CALLERS = /^(.+ A) calls this, and .* that is (.+ B)'s/;

/** The rows that a finding or a call is about. They may have been edited or removed since. */
export function rowsAt({ method, path }, { graded }) {
  const quoted = (text) => [...text].slice(0, LONGEST_QUOTED_PATH).join("");
  const isThere = (sent) => sent.method === method && [sent.path, quoted(sent.path)].includes(path);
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
    const goals = goalsOf(finding, episode.seen);
    view?.findings.append(findingItem(finding, rules, goals));
    if (!rows.length && !(journeys && finding.constraint !== null)) {
      const endpoint = finding.path !== null && el("code", {}, nameOf(finding));
      byId("unplaced").append(findingItem(finding, rules, [endpoint, ...goals]));
    }
  }
}

/** Links to the goal that a finding is about, or else to the journeys that call its endpoint. */
function goalsOf(finding, { level, journeys = [] }) {
  const callsIt = ({ calls }) => calls.some((call) => nameOf(call) === nameOf(finding));
  const indexes =
    finding.constraint === null
      ? journeys.filter(callsIt).map((journey) => journey.constraint)
      : [finding.constraint];
  return indexes.map((index) => {
    const onclick = () => goTo(byId(journeys.length ? "diagrams" : "requirements").children[index]);
    const name = `${level ? "Journey" : "Requirement"} ${index + 1}`;
    return el("button", { class: "link", type: "button", onclick }, name);
  });
}

export function findingItem({ rule, severity, message }, rules, places = []) {
  const { summary = "", cites } = rules[rule] ?? {};
  return el(
    "li",
    { class: `finding ${TONES[severity]}` },
    el("strong", { class: "severity" }, severity),
    " ",
    el("p", {}, message),
    rule === "records-stay-private" && counterexample(message),
    el("p", { class: "places small" }, places),
    el(
      "p",
      { class: "rule quiet small" },
      el("code", {}, rule),
      ` ${summary} `,
      cites && el("cite", {}, cites),
    ),
  );
}

/** A picture of the message, so screen readers skip it. A leak by state alone has one caller. */
function counterexample(message) {
  const [, caller, owner] = TWO_CALLERS.exec(message) ?? [];
  if (!owner) return null;
  return el(
    "div",
    { class: "counterexample", "aria-hidden": "true" },
    el("span", { class: "party" }, caller),
    el("span", { class: "arrow" }, "reaches"),
    el("span", { class: "party" }, `${owner}'s record`),
  );
}

let visited = null;

/** Each call goes to the next finding on the page. */
export function goToFinding() {
  const items = [...document.querySelectorAll(".finding")];
  visited = items[(items.indexOf(visited) + 1) % items.length];
  if (!visited) return;
  uncover(visited);
  goTo(visited);
}
