// Each journey as a diagram: its calls between each role and the API, and the place where it stops.

import { byId, el, fill, forReaders } from "../common/dom.js";
import { goTo } from "../common/in-view.js";
import { nameOf } from "./draft.js";
import { methodBadge } from "./endpoint.js";
import { findingItem, rowsAt } from "./findings.js";

const NOT_RUN = "Grade the design to run each journey against it, call by call.";
const WITHHELD = "The journeys' calls show what is missing, so they need explicit hints.";
const OUTCOMES = { good: "works", fair: "works, with a fault", bad: "stops" };

export function showJourneys(episode, views, rules) {
  const { level, journeys, total_score: total } = episode.seen;
  byId("journeys").hidden = !level;
  const diagrams = journeys?.map((journey) => diagram(journey, episode, views, rules));
  const nothing = el("p", { class: "empty quiet" }, total === null ? NOT_RUN : WITHHELD);
  fill(byId("diagrams"), diagrams ?? nothing);

  const shortcut = (journey, index) => {
    const tone = toneOf(journey, episode.seen);
    const name = `Journey ${index + 1} ${OUTCOMES[tone]}`;
    const onclick = () => goTo(diagrams[index]);
    const attributes = { class: `mark ${tone}`, title: name, "aria-label": name, onclick };
    return el("button", { type: "button", ...attributes }, index + 1);
  };
  fill(byId("journeys-index"), journeys?.map(shortcut));
}

function toneOf({ completed, constraint }, { unmet_constraints: unmet }) {
  return !completed ? "bad" : unmet.includes(constraint) ? "fair" : "good";
}

function diagram(journey, episode, views, rules) {
  const { constraint } = journey;
  const { seen } = episode;
  const tone = toneOf(journey, seen);
  const endpointLink = (at, ...children) => {
    const view = rowsAt(at, episode)
      .map((id) => views.get(id))
      .find(Boolean);
    const onclick = () => view.edit();
    return view
      ? el(
          "button",
          { class: "link", type: "button", title: "Edit this endpoint", onclick },
          ...children,
        )
      : el("span", {}, ...children);
  };
  // A finding about an endpoint stands beside it, and is only quoted here.
  const cause = (finding) =>
    rowsAt(finding, episode).length
      ? el(
          "li",
          { class: "cause" },
          endpointLink(finding, el("code", {}, nameOf(finding))),
          " ",
          finding.message,
        )
      : findingItem(finding, rules);
  const causes = seen.findings.filter((finding) => finding.constraint === constraint).map(cause);

  return el(
    "article",
    { class: `journey ${tone}`, "aria-label": `Journey ${constraint + 1}` },
    el(
      "p",
      { class: "story" },
      el("strong", {}, `Journey ${constraint + 1} ${OUTCOMES[tone]}.`),
      " ",
      seen.constraints[constraint],
    ),
    sequence(journey, endpointLink),
    causes.length > 0 && el("ul", { class: "causes" }, causes),
  );
}

/** Roles that make the same calls share a lane. Those after a stop still make theirs. */
function sequence({ roles, calls, stops_at: step, stop }, endpointLink) {
  const laneOf = (callers) => callers.join(" and ");
  const items = calls.map((call) => [call.roles, exchange(call, endpointLink)]);
  if (stop) {
    const node = el("li", { class: "stop" }, el("p", { class: "arrow" }, `Can't ${step}`));
    items.splice(stop.calls_before, 0, [stop.roles, node]);
  }
  const active = items.map(([callers]) => callers);
  const idle = roles.filter((role) => !active.flat().includes(role));
  const lanes = [...new Set([...active.map(laneOf), ...idle])];

  const inLane = (node, lane) => {
    node.style.setProperty("--lane", lanes.indexOf(lane));
    return node;
  };
  const head = (lane) => inLane(el("div", { class: "lane" }, party(lane)), lane);
  const item = ([callers, node]) => {
    if (lanes.length > 1) node.prepend(forReaders(`${laneOf(callers)}: `));
    return inLane(node, laneOf(callers));
  };
  const node = el(
    "div",
    { class: "sequence" },
    el("div", { class: "lanes", "aria-hidden": "true" }, lanes.map(head), party("API")),
    el("ol", { class: "calls" }, items.map(item)),
  );
  node.style.setProperty("--last-lane", lanes.length - 1);
  return node;
}

const party = (name) => el("span", { class: "party" }, name);

function exchange(call, endpointLink) {
  const sent = fieldsIn(call.takes.map(({ value }) => value));
  const got = fieldsIn(Object.keys(call.gives));
  return el(
    "li",
    { class: "call" },
    el(
      "p",
      { class: "arrow request" },
      endpointLink(call, methodBadge(call.method), " ", el("code", {}, call.path)),
      " ",
      sent && el("span", { class: "quiet" }, `with ${sent}`),
      " ",
      call.for_each_row && el("span", { class: "chip fair" }, "once for each row"),
    ),
    el("p", { class: "arrow reply quiet" }, got ? [forReaders("It gives "), got] : "its answer"),
  );
}

/** `repair.bike.make` reads "bike make". An id keeps the name of its record. */
function fieldsIn(values) {
  const spoken = (value) => {
    const names = value.split(".");
    const own = names.at(-1) === "id" ? names.slice(-2) : names.slice(names.length > 1 ? 1 : 0);
    return own.join(" ").replaceAll("_", " ");
  };
  return [...new Set(values.map(spoken))].join(", ");
}
