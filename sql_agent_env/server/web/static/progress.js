// The episode's tasks, each as `{ best, attempts }`, and its total. Null stands for not known.

import { bar, byId, el, fill } from "../common/dom.js";
import { count, decimal } from "../common/text.js";

/** Of the tasks before the current one, a token has only the sums. */
export function tasksIn({
  task_ids: ids,
  position,
  attempts,
  best,
  banked,
  steps,
  max_probes: probes,
}) {
  const earlier = {
    best: position === 1 || banked === position ? banked / position : null,
    attempts: position === 1 && !probes ? steps - attempts : null,
  };
  const untouched = { best: 0, attempts: 0 };
  return ids.map((id, at) =>
    at < position ? earlier : at > position ? untouched : { best, attempts },
  );
}

export function withAttempt(tasks, number, score) {
  const { best, attempts } = tasks[number - 1];
  return tasks.with(number - 1, { best: Math.max(best, score), attempts: attempts + 1 });
}

export function showProgress({ seen, tasks }, passScore) {
  const step = ({ best, attempts }, index) => {
    const isCurrent = index + 1 === seen.task_number && !seen.done;
    const spent = attempts ? ` in ${count(attempts, "attempt")}` : "";
    const played = best === null ? "ended" : decimal(best) + spent;
    return el(
      "li",
      { class: "card", "aria-current": isCurrent && "step" },
      el("strong", {}, `Task ${index + 1}`),
      " ",
      el(
        "span",
        { class: "quiet small" },
        attempts === 0 ? (isCurrent ? "now" : "to come") : played,
      ),
      best >= passScore ? bar(best, "good") : bar(best ?? 0),
    );
  };
  fill(byId("progress"), tasks.map(step));

  const total = `${sum(seen.standing)} of ${tasks.length}`;
  byId("summary").hidden = !seen.done;
  fill(
    byId("total"),
    el("strong", { class: "figure" }, total),
    el("p", { class: "quiet" }, "The episode is done. Its score is the sum of each task's best."),
  );
  fill(byId("so-far"), !seen.done && tasks[0].attempts !== 0 && `${total} so far`);
}

/** 3.0 or 2.09, and never rounded up to a whole number. */
function sum({ banked, best }) {
  const total = Math.round(1e4 * (banked + best)) / 1e4;
  return (Math.floor(total) + Number(decimal(total % 1))).toFixed(2).replace(/0$/, "");
}

/** That the last attempt ended its task, if it did. */
export function ending({ seen, graded, tasks }, passScore) {
  const number = graded?.asked.task_number;
  if (!graded || (number === seen.task_number && !seen.done)) return null;
  const { best } = tasks[number - 1];
  const [tone, verdict] =
    best < passScore
      ? ["fair", `Task ${number} has ended: no attempts are left.`]
      : ["good", `Task ${number} is passed.`];
  const next = seen.done ? "" : " Here is the next question.";
  return el(
    "p",
    { class: `callout ${tone}` },
    el("strong", {}, verdict),
    ` Its best score was ${decimal(best)}.${next}`,
  );
}
