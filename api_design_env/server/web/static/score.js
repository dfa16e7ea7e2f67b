// The total, the five scores behind it, the reward, and the totals of earlier attempts.

import { bar, byId, el, fill, forReaders } from "../common/dom.js";
import { decimal, label } from "../common/text.js";

const NAMES = { restful_conventions: "RESTful conventions", http_semantics: "HTTP semantics" };
const MOST_EMPTY_COLUMNS = 5;
const FORMULA = "The score is the weighted sum of the five, times relevance.";
const REPAIR_FORMULA =
  "A repair scores the share of the existing design's lost points that it wins back.";

/** All that a token tells of each attempt's total: the last, and of two, perhaps the first. */
export function totalsIn({ attempts, previous, best }) {
  const earlier = attempts === 2 && best > previous ? best : null;
  return Array.from({ length: attempts }, (_, at) => (at === attempts - 1 ? previous : earlier));
}

/** `totals[n]` is the total of attempt n + 1, or null where it is not known. */
export function showScore({ seen, totals }, weights) {
  const { attempt_number: attempt, max_attempts: allowed } = seen;
  fill(byId("attempt"), `${attempt} of ${allowed} attempts used`);
  fill(
    byId("total"),
    el("strong", { class: "figure" }, attempt ? decimal(totals.at(-1)) : "?"),
    el("p", { class: "quiet small" }, caption(seen)),
  );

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

function caption({ total_score: total, reward, standing }) {
  if (!standing.attempts) return "Not graded yet";
  if (total === null) {
    return `The best so far is ${decimal(standing.best)}. A token keeps that and the last score, and no design.`;
  }
  const paid = `Reward ${decimal(reward)}`;
  if (standing.reward_mode === "gain") {
    return `${paid}: only what beats the best score is paid, and less with each attempt`;
  }
  const bonus = Number(decimal(reward)) - Number(decimal(total));
  return bonus > 0 ? `${paid}: the score, and a bonus of ${decimal(bonus)} for raising it` : paid;
}

/** A verdict stands only beside the design that earned it. */
export function showOutcome({ seen, graded }, isStale) {
  const callout = (tone, verdict, next) =>
    el("p", { class: `callout ${tone}` }, el("strong", {}, verdict), " ", next);
  const changed = `The design has changed since attempt ${seen.attempt_number}`;
  const over = seen.done ? ", which ended the episode." : ".";
  const ending = seen.solved
    ? callout(
        "good",
        graded ? "Solved." : "This episode was solved.",
        "Choose a level above for another brief.",
      )
    : callout("fair", "No attempts are left.", "You can keep your design and try again.");
  fill(
    byId("outcome"),
    isStale ? callout("", "Out of date.", changed + over) : seen.done && ending,
  );
  byId("again-row").hidden = !seen.done;
}

const shown = (score) => (typeof score === "number" ? decimal(score) : "–");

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
    forReaders(`Attempt ${attempt}: `),
    bar(total ?? 0),
    el("strong", {}, total === null ? "?" : shown(total)),
  );
}
