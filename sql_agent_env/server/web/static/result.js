// What a query gave: its score, the grader's reason, and its rows or its error.

import { byId, chip, el, fill } from "../common/dom.js";
import { decimal } from "../common/text.js";
import { isError, rowsOrError } from "./rows.js";

const NOTHING_YET = "Run a query to see its first rows and its reward.";

/** `graded` is the last attempt, with what it was `asked`. `seen` may ask the next question. */
export function showResult({ seen, graded }) {
  if (!graded) {
    fill(byId("verdict"), el("p", { class: "empty quiet" }, NOTHING_YET));
    return fill(byId("result"));
  }
  const { score, reward, feedback, result, ran } = graded;
  fill(
    byId("verdict"),
    el(
      "div",
      { class: "verdict" },
      el("strong", { class: "figure" }, decimal(score)),
      el(
        "div",
        {},
        el("p", {}, feedback),
        el("p", { class: "quiet" }, `Reward ${decimal(reward)}`),
      ),
    ),
    isError(result) && rowsOrError(result),
  );
  fill(
    byId("result"),
    graded.asked.task_number !== seen.task_number &&
      el("p", { class: "quiet" }, graded.asked.question),
    el("pre", { class: "listing" }, ran),
    !isError(result) && rowsOrError(result),
  );
}

/** Which attempt the result is of, and whether the query in the editor is still that one. */
export function showOrigin({ graded }, isStale) {
  fill(
    byId("graded"),
    isStale && el("span", { class: "chip fair" }, "Out of date"),
    graded && [chip(graded.asked.task_id), chip(`attempt ${graded.asked.attempt}`)],
  );
}
