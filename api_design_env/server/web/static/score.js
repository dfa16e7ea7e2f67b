// The total, the five scores behind it, and the totals of earlier attempts.

import { bar, byId, el, fill, forReaders } from "../common/dom.js";
import { decimal, label } from "../common/text.js";

const NAMES = { restful_conventions: "RESTful conventions", http_semantics: "HTTP semantics" };
const MOST_EMPTY_COLUMNS = 5;
const FORMULA = "The score is the weighted sum of the five, times relevance to the brief.";
const REPAIR_FORMULA =
  "A repair scores the share of the existing design's lost points that it wins back.";

/** `totals[n]` is the total of attempt n + 1, where this page saw it. */
export function showScore(seen, totals, weights) {
  const { total_score: total, attempt_number: attempt, max_attempts: allowed } = seen;
  fill(byId("attempt"), `${attempt} of ${allowed} attempts used`);
  fill(
    byId("total"),
    el("strong", { class: "figure" }, total === null ? "?" : decimal(total)),
    el(
      "span",
      { class: "quiet" },
      total === null ? "not graded yet" : `reward ${shown(seen.reward)}`,
    ),
  );
  fill(byId("outcome"), seen.done && outcome(seen.solved));

  const dimension = ([name, weight]) =>
    meter(NAMES[name] ?? label(name), `${Math.round(100 * weight)}%`, seen.feedback?.[name]);
  fill(
    byId("dimensions"),
    Object.entries(weights).map(dimension),
    meter("Relevance", "factor", seen.relevance),
  );
  fill(byId("formula"), seen.task === "repair" ? REPAIR_FORMULA : FORMULA);

  const length = Math.min(allowed, Math.max(attempt + 1, MOST_EMPTY_COLUMNS));
  fill(byId("history"), ...Array.from({ length }, (_, index) => column(index + 1, totals[index])));
}

const shown = (score) => (typeof score === "number" ? decimal(score) : "–");

function outcome(solved) {
  const [verdict, next] = solved
    ? ["Solved.", "Start a new episode for another brief."]
    : ["No attempts are left.", "You can keep your design and try again."];
  return el(
    "p",
    { class: `callout ${solved ? "good" : "fair"}` },
    el("strong", {}, verdict),
    " ",
    next,
  );
}

function meter(name, weight, score) {
  return el(
    "li",
    {},
    el("span", {}, name, " ", el("span", { class: "quiet small" }, weight)),
    " ",
    el("strong", {}, shown(score)),
    bar(score ?? 0),
  );
}

function column(attempt, total) {
  return el(
    "li",
    {},
    el("span", { class: "quiet" }, forReaders("Attempt "), attempt, forReaders(": ")),
    bar(total ?? 0),
    el("strong", {}, shown(total)),
  );
}
