// Each finding beside its endpoint, with its rule explained.

import { byId, el, fill } from "../common/dom.js";

const TONES = { error: "bad", warning: "fair", hint: "" };
const LONGEST_QUOTED_PATH = 400;

/** `graded` pairs each row with its endpoint as it was sent: it may have been edited since. */
export function showFindings(findings, graded, rules) {
  const unplaced = new Set(findings);
  for (const [row, endpoint] of graded) {
    const own = findings.filter((finding) => isAbout(finding, endpoint));
    own.forEach((finding) => unplaced.delete(finding));
    fill(row.findings, ...own.map((finding) => item(finding, rules)));
  }
  fill(byId("unplaced"), ...[...unplaced].map((finding) => item(finding, rules, place(finding))));
}

const isAbout = (finding, { method, path }) =>
  finding.method === method && finding.path === [...path].slice(0, LONGEST_QUOTED_PATH).join("");

function place({ method, path, constraint }) {
  if (path !== null) return `${method} ${path}`;
  return constraint === null ? null : `Requirement ${constraint + 1}`;
}

function item({ rule, severity, message }, rules, where = null) {
  const { summary, cites } = rules[rule];
  // Guided hints have the summary as their message.
  const explanation = message.includes(summary) ? "" : summary;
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
      ` ${explanation} `,
      cites && el("cite", {}, cites),
    ),
  );
}
