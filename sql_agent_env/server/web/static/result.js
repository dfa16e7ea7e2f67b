// What a query gave: its score, the grader's reason, and its rows or its error.

import { byId, chip, el, fill } from "../common/dom.js";
import { decimal } from "../common/text.js";

const NOTHING_YET = "Run a query to see its first rows and its reward.";

/** `graded` is the query with what it was `asked`. `seen` may already ask the next question. */
export function showResult({ seen, graded }) {
  if (!graded) {
    fill(byId("verdict"), el("p", { class: "empty quiet" }, NOTHING_YET));
    return fill(byId("result"));
  }
  const { score, reward, feedback, result } = seen;
  const isError = result.startsWith("ERROR: ");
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
    isError && el("p", { class: "callout bad code" }, result),
  );
  fill(
    byId("result"),
    graded.asked.task_number !== seen.task_number && el("p", { class: "quiet" }, graded.asked.question),
    el("pre", { class: "listing" }, graded.query),
    !isError && table(result),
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

/** The observation's Markdown: a header, a rule, a line a row, then the row count in brackets. */
function table(markdown) {
  const lines = markdown.split("\n");
  const [header, , ...rows] = lines.filter((line) => line.startsWith("|")).map(cells);
  const row = (tag) => (texts) => el("tr", {}, ...texts.map((text) => el(tag, {}, text)));
  return [
    el(
      "div",
      { class: "rows", role: "region", "aria-label": "Rows", tabindex: 0 },
      el("table", {}, el("thead", {}, row("th")(header)), el("tbody", {}, rows.map(row("td")))),
    ),
    el("p", { class: "quiet small" }, lines.at(-1).slice(1, -1)),
  ];
}

const cells = (line) =>
  [...line.slice(1).matchAll(/((?:\\.|[^\\|])*)\|/g)].map(([, cell]) =>
    cell.trim().replace(/\\(.)/g, "$1"),
  );
