// The brief, and its requirements or journeys with those that are met ticked off.

import { byId, chip, el, fill, forReaders } from "../common/dom.js";

/** Drawn once for a problem, so that it stays where it was scrolled to. */
export function showBrief(seen) {
  const tier = seen.level ? `level ${seen.level}` : seen.difficulty;
  fill(byId("problem"), [seen.problem_id, tier, seen.task].map(chip));
  fill(byId("brief"), seen.requirements.split(/\n\s*\n/).map(passage));
  fill(byId("requirements-title"), seen.level ? "Journeys" : "Requirements");
  byId("task").scrollTo(0, 0);
}

export function showGoals(seen) {
  const unmet = seen.unmet_constraints;
  const requirement = (text, index) => {
    const isMet = !unmet?.includes(index);
    return el(
      "li",
      { class: unmet && (isMet ? "good" : "bad") },
      el("span", { class: "mark", "aria-hidden": "true" }, index + 1),
      el("p", {}, unmet && forReaders(isMet ? "Met: " : "Not met: "), text),
    );
  };
  fill(byId("requirements"), seen.constraints.map(requirement));

  const { length } = seen.constraints;
  const withheld = seen.total_score === null ? "" : "Hints are off";
  fill(byId("requirements-met"), unmet ? `${length - unmet.length} of ${length} met` : withheld);
}

/** A paragraph, or a list or code under its heading. Other line breaks only wrap the source. */
function passage(text) {
  const [lead, ...items] = text.split(/^- /m);
  const [, heading, code] = /^(.*:)\n([^]*\n +\S[^]*)$/.exec(text) ?? [];
  if (!items.length) return code ? listing(heading, code) : el("p", {}, lead);
  const item = (source) => {
    const [, name, rest] = /^([\w -]{1,30}(?::|(?= \([^()]*\)(?::|\s*$))))?(.*)$/s.exec(source);
    const [first, ...further] = rest.split(/\n +(?=[A-Z])/);
    return el(
      "li",
      {},
      name && el("strong", {}, name),
      first,
      further.map((text) => el("p", {}, text)),
    );
  };
  return el("div", {}, el("p", { class: "lead" }, lead), el("ul", {}, items.map(item)));
}

function listing(heading, code) {
  const lines = code.split("\n").map((text) => el("span", {}, text, "\n"));
  const region = { role: "region", "aria-label": heading, tabindex: 0 };
  return el("div", {}, el("p", { class: "lead" }, heading), el("pre", region, lines));
}
