// An observation's `result`: rows, or an error.

import { el } from "../common/dom.js";

export const isError = (result) => result.startsWith("ERROR: ");

export const rowsOrError = (result) =>
  isError(result) ? el("p", { class: "callout bad code" }, result) : table(result);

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
