// The line above the Grade button: how the last attempt went, with a way to each part of it.

import { byId, el, fill } from "../common/dom.js";
import { goTo } from "../common/in-view.js";
import { count, decimal } from "../common/text.js";
import { goToFinding } from "./findings.js";

export function showStatus({ seen, totals, graded }, isStale) {
  const { attempt_number: attempt, done, solved } = seen;
  const scored = attempt > 0 && `Attempt ${attempt} scored ${decimal(totals.at(-1))}`;
  const end = done && (solved ? " Solved." : " No attempts are left.");
  const next = done && [" ", linkTo("again", "Try again")];
  let said = [scored, graded ? details(seen, graded) : ".", end, next];
  if (isStale) said = [changedSince(attempt), done && " The episode is over.", next];
  if (!attempt) said = [`Ready for ${seen.problem_id}.`];

  // A screen reader would say it again at each key.
  const line = el("p", {}, ...said);
  if (line.textContent !== byId("status").textContent) fill(byId("status"), ...line.childNodes);
}

/** The findings about endpoints that are gone have gone with them. */
function changedSince(attempt) {
  const { length } = document.querySelectorAll(".finding");
  const left = length ? [", which had ", link(count(length, "finding"), goToFinding)] : [];
  return [`Changed since attempt ${attempt}`, ...left, "."];
}

function details({ findings, suggestions, unmet_constraints: unmet, journeys }, { reach }) {
  if (!unmet) return ".";
  const found = findings.length
    ? link(count(findings.length, "finding"), goToFinding)
    : "no findings";
  // Past the most that are listed, a last suggestion says how many are left out.
  const unlisted = suggestions.slice(findings.length).map((text) => ` ${text}`);
  const completed = journeys?.filter((journey) => journey.completed).length;
  const ran =
    journeys && linkTo("journeys", `${completed} of ${count(journeys.length, "journey")}`);
  return [
    [", with ", found, ".", ...unlisted],
    ran && [" ", ran, " got to the end."],
    reach && [" ", linkTo("reach", "Roles")],
  ].flat();
}

const link = (text, onclick) => el("button", { class: "link", type: "button", onclick }, text);
const linkTo = (id, text) => link(text, () => goTo(byId(id)));
